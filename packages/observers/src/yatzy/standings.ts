import { type Seat, sum } from '@parlor/core';
import {
  DICE_COUNT,
  faceOf,
  FACES,
  placesOf,
  type Sheet,
  type YatzySettings,
  type YatzyTypes,
} from '@parlor/core/yatzy';
import { distinctUntilChanged, map, type Observable } from 'rxjs';
import type { Feed } from '../feed.ts';

/** How far a sheet has come towards the bonus. */
export interface BonusWay {
  /** "lost" when even five of each open face would not be enough. */
  readonly status: 'open' | 'earned' | 'lost';
  readonly upper: number;
  readonly mark: number;
  /** Points above par in the filled upper boxes. Par is three of each face for 63, and two for 42; other marks round. */
  readonly overPar: number;
}

export interface SheetProgress {
  readonly seat: Seat;
  readonly place: number;
  readonly total: number;
  readonly bonus: BonusWay;
}

export function bonusWayOf({ open, upper, bonus }: Sheet, { 'bonus-at': mark }: YatzySettings): BonusWay {
  const openFaces = sum(open.map((box) => faceOf(box) ?? 0));
  const parDice = mark / sum(FACES);
  const within = upper + DICE_COUNT * openFaces >= mark ? 'open' : 'lost';
  const overPar = upper + Math.round(parDice * openFaces) - mark;
  return { status: bonus > 0 ? 'earned' : within, upper, mark, overPar };
}

/** One entry a seat, anew whenever a sheet changes. */
export function yatzyStandings({ updates, terms }: Feed<YatzyTypes>): Observable<readonly SheetProgress[]> {
  return updates.pipe(
    map(({ view }) => view.sheets),
    distinctUntilChanged(),
    map((sheets) =>
      placesOf(sheets).map((place, seat) => ({
        seat,
        place,
        total: sheets[seat].total,
        bonus: bonusWayOf(sheets[seat], terms.settings),
      })),
    ),
  );
}
