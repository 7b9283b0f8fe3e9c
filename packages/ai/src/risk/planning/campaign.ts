import type { Assault } from './route.ts';

export interface Deployment {
  readonly place: number;
  readonly armies: number;
}

/** What a campaign is mainly for. `subject` is the continent, the seat or the territory. */
export interface Aim {
  readonly kind: 'win' | 'kill' | 'continent' | 'break' | 'card' | 'land';
  readonly subject: number;
}

/** Conquests that belong together, and the new armies that they need. */
export interface Campaign {
  readonly aim: Aim;
  readonly assaults: readonly Assault[];
  readonly deployments: readonly Deployment[];
  /** That all of it succeeds. Exact for one assault. */
  readonly chance: number;
  /** On average, in armies. */
  readonly gain: number;
}
