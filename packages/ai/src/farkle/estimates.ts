import { type Seat, sum, winnerOf } from '@parlor/core';
import { farkle, type FarkleSettings, type FarkleView } from '@parlor/core/farkle';
import { chanceToReach, chasersOf, isLastTurn, rivalsOf } from './last-turn.ts';
import type { Planner } from './planner.ts';
import { inSteps } from './steps.ts';

/** Keeps odds finite. */
const SLIGHTEST = 1e-15;
/** Fits a logistic curve to the gap between two solitaires, which spreads as the root of their length. */
const STEEPNESS = 1.2;

/** Turns the planner's value for the mover into each seat's chance. With one rival it adds no error. */
type Sharing = (value: number) => number[];

/** Alone, to win is to need fewer turns than the master would with other dice. */
export function chanceAlone(turns: number, { solitaire }: Planner): number {
  const par = solitaire.turnsFrom(0);
  return 1 / (1 + Math.exp((STEEPNESS * (turns - par)) / Math.sqrt(par)));
}

function shares(view: FarkleView, chance: number, threats: readonly number[]): number[] {
  const total = sum(threats);
  return threats.map((threat, seat) => (seat === view.mover ? chance : ((1 - chance) * threat) / total));
}

/** What the mover doesn't win goes to a chaser who passes the best rival, or else to that rival. */
function inLastTurn(view: FarkleView, settings: FarkleSettings, { chase }: Planner): Sharing {
  const [rivals, chasers] = [rivalsOf(view), chasersOf(view)];
  const withoutMover = { ...view, forfeited: [...view.forfeited, view.mover] };
  const best = Math.max(...rivals.map((seat) => view.scores[seat]));
  const holder = winnerOf(farkle.outcome({ settings, view: withoutMover }));
  const leads = (seat: Seat): boolean =>
    holder === undefined ? rivals.includes(seat) && view.scores[seat] === best : seat === holder;
  const passes = view.scores.map((_, seat) =>
    chasers.includes(seat) && !leads(seat)
      ? chanceToReach(inSteps(best) + 1, seat, view, settings, chase)
      : 0,
  );
  const holds = passes.reduce((chance, pass) => chance * (1 - pass), 1);
  const threats = passes.map((pass, seat) => (leads(seat) ? holds : pass));
  return (value) => shares(view, value, threats);
}

/** Each rival threatens by his odds in a game of two, and the odds of several add up. */
function inRace(view: FarkleView, { duel }: Planner): Sharing {
  const rivals = rivalsOf(view);
  const threats = view.scores.map((score, seat) => {
    if (!rivals.includes(seat)) return 0;
    const chance = duel.chance(inSteps(view.scores[view.mover]), inSteps(score));
    return (1 - chance + SLIGHTEST) / (chance + SLIGHTEST);
  });
  const crowd = sum(threats) / Math.max(...threats);
  return (value) => shares(view, value / (1 + (1 - value) * (crowd - 1)), threats);
}

export function sharingOf(view: FarkleView, settings: FarkleSettings, planner: Planner): Sharing {
  if (view.scores.length === 1) return (value) => [chanceAlone(view.turn + 1 - value, planner)];
  return isLastTurn(view) ? inLastTurn(view, settings, planner) : inRace(view, planner);
}
