import { replaced, type Seat } from '@parlor/core';
import { isHigher, type MiaEvent, type MiaTypes } from '@parlor/core/mia';
import { type Observable, scan } from 'rxjs';
import type { Feed } from '../feed.ts';

/** What the whole table has seen of one player. */
export interface Habits {
  readonly announcements: number;
  readonly blind: number;
  /** Rolls that were shown, and how many of them were lower than announced. */
  readonly shown: number;
  readonly lies: number;
  readonly checks: number;
  readonly checksLost: number;
}

const NONE: Habits = { announcements: 0, blind: 0, shown: 0, lies: 0, checks: 0, checksLost: 0 };

function note(all: readonly Habits[], event: MiaEvent): readonly Habits[] {
  const count = (seat: Seat, habit: keyof Habits, from = all): readonly Habits[] =>
    replaced(from, seat, { ...from[seat], [habit]: from[seat][habit] + 1 });
  switch (event.type) {
    case 'announced':
      return count(event.seat, 'announcements', event.looked ? all : count(event.seat, 'blind'));
    case 'shown':
      return count(
        event.seat,
        'shown',
        isHigher(event.announced, event.roll) ? count(event.seat, 'lies') : all,
      );
    case 'checked':
      return count(event.seat, 'checks');
    case 'penalised':
      return event.reason === 'checked-wrongly' ? count(event.seats[0], 'checksLost') : all;
    default:
      return all;
  }
}

/** One entry a seat. */
export function habitsOf({ names, updates }: Feed<MiaTypes>): Observable<readonly Habits[]> {
  const start: readonly Habits[] = names.map(() => NONE);
  return updates.pipe(scan((all, { events }) => events.reduce(note, all), start));
}
