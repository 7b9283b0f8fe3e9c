import { range, type Seat } from '@parlor/core';
import {
  type FarkleSettings,
  type FarkleView,
  leadOf,
  leastBankOf,
  penaltyAtStake,
} from '@parlor/core/farkle';
import type { Chase } from './chase.ts';
import { inSteps } from './steps.ts';
import type { Stakes } from './turn-solver.ts';

export const rivalsOf = ({ scores, mover, forfeited }: FarkleView): Seat[] =>
  range(scores.length).filter((seat) => seat !== mover && !forfeited.includes(seat));

/** The mover will not throw again, for the final round or the limit on turns. */
export const isLastTurn = ({ finalRoundBy, turn, lastTurn }: FarkleView): boolean =>
  finalRoundBy !== null || turn >= lastTurn;

/** The rivals who still have their last turn to come. */
export function chasersOf(view: FarkleView): Seat[] {
  const seats = view.scores.length;
  const wait = (seat: Seat): number => (seat - view.mover + seats) % seats || seats;
  return rivalsOf(view).filter((seat) => wait(seat) < wait(view.finalRoundBy ?? 0));
}

/** The chance that a rival's last turn gets him to a score, which is in steps. */
export function chanceToReach(
  score: number,
  seat: Seat,
  view: FarkleView,
  settings: FarkleSettings,
  chase: Chase,
): number {
  const least = inSteps(leastBankOf(view, seat, settings));
  return chase.ofReaching(Math.max(score - inSteps(view.scores[seat]), least));
}

/** A last turn wins if it ends in the lead, and no chaser then gets past. */
export function lastTurnStakes(view: FarkleView, settings: FarkleSettings, chase: Chase): Stakes {
  const mine = inSteps(view.scores[view.mover]);
  const best = mine - inSteps(leadOf(view));
  const target = inSteps(settings.target);
  const [rivals, chasers] = [rivalsOf(view), chasersOf(view)];
  const holds = (seats: readonly Seat[], goal: number): number =>
    seats.reduce((chance, seat) => chance * (1 - chanceToReach(goal, seat, view, settings, chase)), 1);
  const endingWith = (score: number): number => {
    if (view.finalRoundBy !== null) return score > best ? holds(chasers, score + 1) : 0;
    if (score >= target) return settings['final-round'] === 'on' ? holds(rivals, score + 1) : 1;
    if (score < best) return 0;
    // At the limit equal scores draw, which counts as half a win.
    return holds(chasers, score + 1) * (score === best ? 0.5 : 1);
  };
  return {
    farkle: endingWith(mine - inSteps(penaltyAtStake(view, settings))),
    bank: (total) => endingWith(mine + total),
    least: inSteps(leastBankOf(view, view.mover, settings)),
    enough: Math.max(best, target) - mine + chase.safeLead,
  };
}
