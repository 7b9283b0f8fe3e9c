import { sum } from '@parlor/core';
import type { Assault } from './route.ts';

export interface Deployment {
  readonly place: number;
  readonly armies: number;
}

export const armiesIn = (deployments: readonly Deployment[]): number =>
  sum(deployments.map(({ armies }) => armies));

/** What a campaign is mainly for. `subject` is the continent, the seat or the territory; for the goal, the
 * armies that must stay on each territory. */
export interface Aim {
  readonly kind: 'win' | 'goal' | 'block' | 'kill' | 'continent' | 'break' | 'card' | 'land';
  readonly subject: number;
}

/** The aims that put a player out or end the game. */
export const DECISIVE = new Set<Aim['kind']>(['win', 'goal', 'kill']);

/** Conquests that belong together, and the new armies that they need. */
export interface Campaign {
  readonly aim: Aim;
  /** None only where new armies alone meet the goal. */
  readonly assaults: readonly Assault[];
  readonly deployments: readonly Deployment[];
  /** That all of it succeeds. Exact for one assault. */
  readonly chance: number;
  /** On average, in armies. */
  readonly gain: number;
}
