import { replaced, type Seat } from '@parlor/core';
import { type FarkleEvent, type FarkleTypes, isPenaltyDue } from '@parlor/core/farkle';
import type { MatchInfo } from '../feed.ts';

const TURNS_KEPT = 20;

/** One player's game so far. */
export interface Runner {
  readonly score: number;
  /** Finished turns, and how many of them were farkles. */
  readonly turns: number;
  readonly farkles: number;
  /** Farkles in a row, as the penalty counts them. */
  readonly inARow: number;
  readonly bestTurn: number;
  /** What the latest turns did to the score, oldest first: 0 or less for a farkle. */
  readonly latest: readonly number[];
  /** The opening while it is still to be banked, if it asks more than any bank. Else 0. */
  readonly toOpen: number;
  readonly forfeited: boolean;
}

/** One entry a seat. */
export type Race = readonly Runner[];

const AT_THE_START: Omit<Runner, 'toOpen'> = {
  score: 0,
  turns: 0,
  farkles: 0,
  inARow: 0,
  bestTurn: 0,
  latest: [],
  forfeited: false,
};

const afterTurn = (runner: Runner, score: number): Runner => ({
  ...runner,
  score,
  turns: runner.turns + 1,
  inARow: 0,
  bestTurn: Math.max(runner.bestTurn, score - runner.score),
  latest: [...runner.latest.slice(1 - TURNS_KEPT), score - runner.score],
});

export function raceAtStart({ names, terms }: MatchInfo<FarkleTypes>): Race {
  const { opening, minimum } = terms.settings;
  return names.map(() => ({ ...AT_THE_START, toOpen: opening > minimum ? opening : 0 }));
}

export function raceAfter(race: Race, event: FarkleEvent, { terms }: MatchInfo<FarkleTypes>): Race {
  const changed = (seat: Seat, runner: Runner): Race => replaced(race, seat, runner);
  switch (event.type) {
    case 'banked':
      return changed(event.seat, { ...afterTurn(race[event.seat], event.score), toOpen: 0 });
    case 'farkled':
      return changed(event.seat, {
        ...afterTurn(race[event.seat], event.score),
        farkles: race[event.seat].farkles + 1,
        inARow: isPenaltyDue(event.inARow, terms.settings) ? 0 : event.inARow,
      });
    case 'forfeited':
      return changed(event.seat, { ...race[event.seat], forfeited: true });
    default:
      return race;
  }
}
