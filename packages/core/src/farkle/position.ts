import type { Seat } from '../game.ts';
import { type Outcome, placesBy } from '../outcome.ts';
import type { Keep } from './scoring.ts';
import { FARKLES_FOR_PENALTY, type FarkleSettings, PENALTY, POINT_STEP } from './settings.ts';
import type { FarkleView } from './types.ts';

/** The least total that a player may bank. */
export const leastBank = (opened: boolean, { opening, minimum }: FarkleSettings): number =>
  opened ? minimum : Math.max(opening, minimum);

/** Without an opening, everyone has. */
export const hasOpened = ({ opened }: FarkleView, seat: Seat): boolean => opened?.[seat] ?? true;

/** The least total that a seat may now bank. */
export const leastBankOf = (view: FarkleView, seat: Seat, settings: FarkleSettings): number =>
  leastBank(hasOpened(view, seat), settings);

/** Whether the turn reaches the minimum with this keep, and the opening if that is still to be made. */
export const mayBank = (view: FarkleView, keep: Keep, settings: FarkleSettings): boolean =>
  view.turnTotal + keep.points >= leastBankOf(view, view.mover, settings);

export const isPenaltyDue = (inARow: number, settings: FarkleSettings): boolean =>
  inARow === FARKLES_FOR_PENALTY && settings['three-farkles'] === 'on';

/** The saved points that a farkle would now cost the mover. */
export const penaltyAtStake = ({ mover, farkles, scores }: FarkleView, settings: FarkleSettings): number =>
  isPenaltyDue(farkles[mover] + 1, settings) ? Math.min(PENALTY, scores[mover]) : 0;

/** The next seat that is still in the game. */
export function nextSeat({ mover, scores, forfeited }: FarkleView): Seat {
  let seat = (mover + 1) % scores.length;
  while (seat !== mover && forfeited.includes(seat)) seat = (seat + 1) % scores.length;
  return seat;
}

/** The mover's banked points less those of the best rival. Without a rival it is 0. */
export function leadOf({ mover, scores, forfeited }: FarkleView): number {
  let best = -1;
  for (let seat = 0; seat < scores.length; seat++)
    if (seat !== mover && scores[seat] > best && !forfeited.includes(seat)) best = scores[seat];
  return best < 0 ? 0 : scores[mover] - best;
}

/**
 * The turn total with which the mover would bank the target or, in the final round and in the last move
 * before the limit, the lead. The minimum and the opening apply besides.
 */
export function totalToWin(view: FarkleView, settings: FarkleSettings): number {
  if (view.finalRoundBy !== null) return POINT_STEP - leadOf(view);
  const toTarget = settings.target - view.scores[view.mover];
  const isLastMove = view.turn === view.lastTurn && nextSeat(view) < view.mover;
  return isLastMove ? Math.min(toTarget, POINT_STEP - leadOf(view)) : toTarget;
}

/** Of a finished game. */
export function outcomeOf({ scores, forfeited, ending, mover, finalRoundBy, turn }: FarkleView): Outcome {
  const merits = scores.map((score, seat) => (forfeited.includes(seat) ? -Infinity : score));
  if (ending === 'six-of-a-kind') merits[mover] = Infinity;
  else if (finalRoundBy !== null) {
    // Of equal best scores the one banked first wins, and the final round's order is that of banking.
    const best = Math.max(...merits);
    const later = merits.indexOf(best, finalRoundBy);
    merits[later < 0 ? merits.indexOf(best) : later] = Infinity;
  }
  return { places: placesBy(merits), scores, turns: turn, cutOff: ending === 'limit' };
}
