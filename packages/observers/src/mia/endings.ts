import type { Seat } from '@parlor/core';
import type { Announcement, MiaTypes, PenaltyReason, Value } from '@parlor/core/mia';
import { map, type Observable, scan } from 'rxjs';
import type { Feed, Update } from '../feed.ts';

const ROUNDS_KEPT = 50;

/** How one round went. */
export interface Ending {
  readonly round: number;
  readonly order: readonly Seat[];
  readonly announcements: readonly Announcement[];
  readonly checker: Seat | undefined;
  /** Undefined when the cup was not lifted. */
  readonly roll: Value | undefined;
  readonly reason: PenaltyReason;
  readonly losers: readonly Seat[];
}

interface Followed {
  readonly before: Update<MiaTypes>['view'] | undefined;
  readonly endings: readonly Ending[];
}

function follow({ before, endings }: Followed, { events, view }: Update<MiaTypes>): Followed {
  const penalty = events.find((event) => event.type === 'penalised');
  if (before === undefined || penalty === undefined) return { before: view, endings };
  const ending: Ending = {
    round: before.round,
    order: before.order,
    announcements: [...before.announcements, ...events.filter((event) => event.type === 'announced')],
    checker: events.find((event) => event.type === 'checked')?.seat,
    roll: events.find((event) => event.type === 'shown')?.roll,
    reason: penalty.reason,
    losers: penalty.seats,
  };
  return { before: view, endings: [ending, ...endings.slice(0, ROUNDS_KEPT - 1)] };
}

/** The latest rounds that have ended, newest first. */
export const endingsOf = ({ updates }: Feed<MiaTypes>): Observable<readonly Ending[]> =>
  updates.pipe(
    scan(follow, { before: undefined, endings: [] }),
    map(({ endings }) => endings),
  );
