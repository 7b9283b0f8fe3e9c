import type { Assault } from './route.ts';

export interface Deployment {
  readonly place: number;
  readonly armies: number;
}

/** What a campaign is mainly for. `subject` is the continent, the seat or the territory; for the goal, the
 * armies that must stay on each territory. */
export interface Aim {
  readonly kind: 'win' | 'goal' | 'block' | 'kill' | 'continent' | 'break' | 'card' | 'land';
  readonly subject: number;
}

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
