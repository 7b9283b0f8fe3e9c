import { percent, sum } from '@parlor/core';
import {
  diceToThrow,
  farkle,
  type FarkleAction,
  type FarkleSettings,
  type FarkleTypes,
  type FarkleView,
  mayBank,
  scoringOf,
} from '@parlor/core/farkle';
import { bestFirst } from '../choosing.ts';
import type { Advice, Coach, Option, Evaluation } from '../coach.ts';
import type { SolverTables } from '../tables/index.ts';
import { inPercentagePoints } from '../wording.ts';
import { duelTable } from './duel-table.ts';
import { chanceAlone, sharingOf } from './estimates.ts';
import { rivalsOf } from './last-turn.ts';
import { luckOfThrows } from './luck.ts';
import { openingView } from './opening-view.ts';
import { type Planner, plannerOf } from './planner.ts';
import { inSteps } from './steps.ts';
import { labelOf, whyBank, whyThrow } from './wording.ts';

/** The tables know no limit on turns. Best play is as a rule over long before so many. */
const AMPLE_TURNS = 250;
/** Where banks are rare, ample is so many times the turns that banking just the minimum would take. */
const AMPLE_FACTOR = 2;
/** No bank is aimed lower in that reckoning. */
const MODEST_BANK = 500;

function ampleTurns({ target, minimum }: FarkleSettings, { chase }: Planner): number {
  const bank = Math.max(minimum, MODEST_BANK);
  return Math.max(AMPLE_TURNS, (AMPLE_FACTOR * target) / bank / chase.ofReaching(inSteps(bank)));
}

const isExact = (view: FarkleView, settings: FarkleSettings, planner: Planner): boolean =>
  rivalsOf(view).length === 1 &&
  (view.finalRoundBy !== null ||
    (settings['three-farkles'] === 'off' && view.lastTurn - view.turn >= ampleTurns(settings, planner)));

/** Every legal move with the planner's value, best first. Of equal moves the master's choice comes first. */
function plannedOptions(
  view: FarkleView,
  settings: FarkleSettings,
  planner: Planner,
): Option<FarkleAction>[] {
  const { ofBanking, ofThrowing } = planner.prospects(view);
  const options: Option<FarkleAction>[] = [];
  for (const keep of scoringOf(settings).keepsOf(view.roll)) {
    if (mayBank(view, keep, settings)) {
      const value = ofBanking(keep);
      const reason = whyBank(view, keep, settings, value);
      options.push({ action: keep.bank.action, value, label: labelOf(keep, 'bank'), reason });
    }
    const reason = whyThrow(view, keep, settings);
    options.push({ action: keep.roll.action, value: ofThrowing(keep), label: labelOf(keep, 'roll'), reason });
  }
  return options.sort(bestFirst);
}

export function adviceOn(
  view: FarkleView,
  settings: FarkleSettings,
  tables: SolverTables,
): Advice<FarkleAction> {
  const planner = plannerOf(settings, tables);
  const sharing = sharingOf(view, settings, planner);
  const options = plannedOptions(view, settings, planner);
  return {
    exact: isExact(view, settings, planner),
    options: options.map((option) => ({ ...option, value: sharing(option.value)[view.mover] })),
  };
}

function resultOf(view: FarkleView, settings: FarkleSettings, planner: Planner): Evaluation {
  if (view.scores.length === 1) {
    const toCome = view.ending === 'limit' ? planner.solitaire.turnsFrom(inSteps(view.scores[0])) : 0;
    return {
      exact: false,
      values: [view.ending === 'forfeit' ? 0 : chanceAlone(view.turn + toCome, planner)],
    };
  }
  const { places } = farkle.outcome({ settings, view });
  const firsts = places.map((place) => (place === Math.min(...places) ? 1 : 0));
  return { exact: true, values: firsts.map((first) => first / sum(firsts)) };
}

function standingAt(view: FarkleView, settings: FarkleSettings, planner: Planner): Evaluation {
  if (view.ending !== null) return resultOf(view, settings, planner);
  // On a score pad the dice may be still to come.
  const value =
    view.roll.length === 0
      ? planner.prospects(view).ofThrowing({ points: 0, diceLeft: diceToThrow(view) })
      : plannedOptions(view, settings, planner)[0].value;
  return { exact: isExact(view, settings, planner), values: sharingOf(view, settings, planner)(value) };
}

export const farkleCoach: Coach<FarkleTypes> = {
  scale: {
    name: 'chance to win',
    show: (chance) => percent(chance, 1),
    showChange: (size) => percent(size, 1),
    showCost: inPercentagePoints,
    blunder: 0.03,
    contested: true,
  },
  budget: 1000,
  slipOf: (played, best) => {
    if (played.then === best.then) return 'keeping the wrong dice';
    return played.then === 'bank' ? 'banking too early' : 'throwing on instead of banking';
  },
  tables: (settings) => [duelTable(settings)],
  advise: ({ terms, view }, tables) => adviceOn(view, terms.settings, tables),
  opening: ({ settings, rights, maxTurns }, tables) => {
    const planner = plannerOf(settings, tables);
    if (rights.length === 1) return { exact: false, values: [0.5] };
    const view = openingView(rights.length, maxTurns, settings);
    const values = sharingOf(view, settings, planner)(planner.duel.chance(0, 0));
    return { exact: isExact(view, settings, planner), values };
  },
  standing: ({ settings }, view, tables) => standingAt(view, settings, plannerOf(settings, tables)),
  luck: (happening, tables) => {
    const { settings } = happening.terms;
    const planner = plannerOf(settings, tables);
    if (happening.step?.exact) return undefined;
    return luckOfThrows(happening, (view) => standingAt(view, settings, planner).values);
  },
};
