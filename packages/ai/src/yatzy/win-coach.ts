import { percent, sum } from '@parlor/core';
import { placesOf, throwOf, type YatzyAction, type YatzyTypes, type YatzyView } from '@parlor/core/yatzy';
import type { Advice, Coach, Evaluation } from '../coach.ts';
import { inPercentagePoints } from '../wording.ts';
import { movesAt, yatzyCoach } from './coach.ts';
import { Field } from './field.ts';
import { keepOf } from './handfuls.ts';
import type { Position } from './planner.ts';
import { prospectsFrom } from './prospects-table.ts';
import type { Prospects } from './prospects.ts';
import { type SheetState, stateOf } from './sheet-state.ts';
import { spreadsOf } from './spread.ts';
import { likeliestFirst, planToWin, rivalsOf } from './win-planner.ts';
import { whyForgo } from './wording.ts';

/** A best move that gives up fewer points than this needs no excuse. */
const NOTABLE_POINTS = 0.5;

/** Every legal move, with its chance to win. Of equal moves the master's comes first. */
export function adviceAgainst(
  position: Position & SheetState,
  rivals: readonly SheetState[],
  prospects: Prospects,
): Advice<YatzyAction> {
  const { open, upper, total, thrown, throwsLeft } = position;
  const planner = planToWin(prospects, { open, upper, total }, rivals);
  const moves = movesAt(position, planner, prospects, {
    scoring: (row) => planner.worthOfScoring(row, thrown),
    keeping: (keep) => planner.worthOfKeeping(keep, throwsLeft),
  }).sort((one, other) => likeliestFirst(one.value, other.value));
  const forgone = Math.max(...moves.map(({ value }) => value.points)) - moves[0].value.points;
  const options = moves.map(({ action, value: { chance }, label, reason }, rank) => ({
    ...{ action, value: chance, label },
    reason: rank === 0 && forgone >= NOTABLE_POINTS ? `${reason}; ${whyForgo(forgone, chance)}` : reason,
  }));
  return { exact: planner.exact, options };
}

function shared(whole: number, weights: readonly number[]): number[] {
  const all = sum(weights);
  return weights.map((weight) => (whole * weight) / all);
}

/** How the others share what the mover does not take. */
function weightsOfOthers(view: YatzyView, mover: number, prospects: Prospects): number[] {
  const { settings } = prospects;
  const weigh = (seen: YatzyView): number[] =>
    view.sheets.map((sheet, seat) =>
      seat === mover || sheet.forfeited
        ? 0
        : new Field(spreadsOf(prospects), rivalsOf(seen, seat, settings)).chanceOf(stateOf(sheet, settings)),
    );
  const weights = weigh(view);
  if (sum(weights) > 0) return weights;
  // If the mover looked sure to win, it is who would win without him.
  return weigh({ ...view, sheets: view.sheets.with(mover, { ...view.sheets[mover], forfeited: true }) });
}

function standingAt(view: YatzyView, prospects: Prospects): Evaluation {
  const { mover, sheets, dice, kept, throwsLeft } = view;
  if (mover === null || sheets.filter(({ forfeited }) => !forfeited).length === 1) {
    const firsts = placesOf(sheets).map((place) => Number(place === 1));
    return { exact: true, values: shared(1, firsts) };
  }
  const { settings } = prospects;
  const planner = planToWin(prospects, stateOf(sheets[mover], settings), rivalsOf(view, mover, settings));
  const own =
    dice.length === 0
      ? planner.chanceOfThrowing(keepOf(kept), throwsLeft + 1)
      : planner.chanceOfThrow(throwOf(dice).index, throwsLeft);
  const values = shared(1 - own, weightsOfOthers(view, mover, prospects)).with(mover, own);
  return { exact: planner.exact, values };
}

const show = (chance: number): string => percent(chance, 1);

export const winCoach: Coach<YatzyTypes> = {
  ...yatzyCoach,
  // In an even game for two, a blunder is about the six points that make one alone.
  scale: {
    ...{ name: 'chance to win', show, showChange: show, showCost: inPercentagePoints },
    ...{ blunder: 0.04, contested: true },
  },
  advise: ({ terms: { settings }, seat, view }, tables) => {
    const { sheets, dice, throwsLeft } = view;
    const position = { ...stateOf(sheets[seat], settings), thrown: throwOf(dice).index, throwsLeft };
    return adviceAgainst(position, rivalsOf(view, seat, settings), prospectsFrom(tables, settings));
  },
  opening: ({ rights }) => ({ exact: false, values: rights.map(() => 1 / rights.length) }),
  standing: ({ settings }, view, tables) => standingAt(view, prospectsFrom(tables, settings)),
  luck: ({ terms: { settings }, after }, tables) => {
    const prospects = prospectsFrom(tables, settings);
    const thrown = standingAt(after, prospects).values;
    const awaited = standingAt({ ...after, dice: [] }, prospects).values;
    return thrown.map((value, seat) => value - awaited[seat]);
  },
};
