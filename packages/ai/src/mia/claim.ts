import { type Announcement, rankOf } from '@parlor/core/mia';
import { floorAbove } from './ranks.ts';

export type Said = Pick<Announcement, 'value' | 'looked'>;

/** An announcement, with the floor from which it was made. */
export interface Claim {
  readonly floor: number;
  readonly rank: number;
  readonly looked: boolean;
}

export function standingClaim(announcements: readonly Said[]): Claim | undefined {
  const latest = announcements.at(-1);
  if (latest === undefined) return undefined;
  const floor = floorAbove(announcements.at(-2)?.value ?? null);
  return { floor, rank: rankOf(latest.value), looked: latest.looked };
}
