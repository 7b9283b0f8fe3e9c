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
  readonly forfeited: boolean;
}

/** One entry a seat. */
export type Race = readonly Runner[];

const AT_THE_START: Runner = {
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

export const raceAtStart = ({ names }: MatchInfo<FarkleTypes>): Race => names.map(() => AT_THE_START);

export function raceAfter(race: Race, event: FarkleEvent, { terms }: MatchInfo<FarkleTypes>): Race {
  const changed = (seat: Seat, runner: Runner): Race => replaced(race, seat, runner);
  switch (event.type) {
    case 'banked':
      return changed(event.seat, afterTurn(race[event.seat], event.score));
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
