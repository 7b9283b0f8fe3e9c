import {
  type Sheet,
  THROWS_A_TURN,
  throwOf,
  type YatzyAction,
  type YatzySettings,
  type YatzyTypes,
  type YatzyView,
} from '@parlor/core/yatzy';
import { bestFirst, TIE } from '../choosing.ts';
import type { Advice, Coach, Option } from '../coach.ts';
import { inPoints } from '../wording.ts';
import { forecaster } from './forecast.ts';
import { handfuls, keepOf, keepsFrom } from './handfuls.ts';
import { allBoxes, openSetOf } from './open-boxes.ts';
import { Planner, type Position } from './planner.ts';
import { prospectsFrom, prospectsTable } from './prospects-table.ts';
import type { Prospects } from './prospects.ts';
import { keepLabel, scoreLabel, whyKeep, whyScore } from './wording.ts';

interface Valuation<Value> {
  scoring(row: number): Value;
  keeping(keep: number): Value;
}

/** Every legal move of a planned turn, in words, and in the order in which the planner prefers equal ones. */
export function movesAt<Value>(
  position: Position,
  planner: Planner,
  prospects: Prospects,
  valuation: Valuation<Value>,
): (Omit<Option<YatzyAction>, 'value'> & { readonly value: Value })[] {
  const { thrown, throwsLeft } = position;
  const { boxes } = prospects.kind;
  const joker = planner.jokerOf(thrown);
  const forecastOf = forecaster(planner, throwsLeft);
  const scorings = planner.rowsFor(thrown).map((row) => {
    const points = planner.pointsIn(row, thrown);
    return {
      action: { score: boxes[row] },
      value: valuation.scoring(row),
      label: scoreLabel(boxes[row], points, joker),
      reason: whyScore(position, row, points, prospects, joker),
    };
  });
  const keepings = (throwsLeft > 0 ? keepsFrom(thrown) : []).map((keep) => ({
    action: { keep: handfuls().dice[keep] },
    value: valuation.keeping(keep),
    label: keepLabel(handfuls().dice[keep]),
    reason: whyKeep(forecastOf(keep), planner.rows, boxes),
  }));
  return [...scorings, ...keepings];
}

/** Every legal move, with the points to come added to those `scored`. Of equal moves `average`'s comes first. */
export function adviceOn(position: Position, prospects: Prospects, scored = 0): Advice<YatzyAction> {
  const { open, upper, thrown, throwsLeft } = position;
  const planner = new Planner(prospects).plan(open, upper);
  const options = movesAt(position, planner, prospects, {
    scoring: (row) => scored + planner.ofScoring(row, thrown),
    keeping: (keep) => scored + planner.ofKeeping(keep, throwsLeft),
  });
  return { exact: true, options: options.sort((one, other) => bestFirst(one, other, TIE)) };
}

const positionOf = (sheet: Sheet, { dice, throwsLeft }: YatzyView, settings: YatzySettings): Position => ({
  open: openSetOf(sheet, settings),
  upper: sheet.upper,
  thrown: throwOf(dice).index,
  throwsLeft,
});

function pointsToCome(view: YatzyView, seat: number, prospects: Prospects): number {
  const sheet = view.sheets[seat];
  if (sheet.forfeited) return 0;
  const { open, upper, thrown, throwsLeft } = positionOf(sheet, view, prospects.settings);
  // On a score pad the dice may be still to come.
  const awaited = view.dice.length === 0;
  if (seat !== view.mover || (awaited && throwsLeft === THROWS_A_TURN - 1)) return prospects.of(open, upper);
  const planner = new Planner(prospects).plan(open, upper);
  if (!awaited) return planner.ofBestPlay(thrown, throwsLeft);
  return planner.ofKeeping(keepOf(view.kept), throwsLeft + 1);
}

const show = (points: number): string => points.toFixed(1);

export const yatzyCoach: Coach<YatzyTypes> = {
  scale: { name: 'expected score', show, showChange: show, showCost: inPoints, blunder: 6, contested: false },
  budget: 1000,
  slipOf: (played, best) => {
    if ('keep' in played)
      return 'keep' in best ? 'keeping the wrong dice' : 'throwing on instead of filling a box';
    return 'keep' in best ? 'filling a box too early' : 'filling the wrong box';
  },
  tables: (settings) => [prospectsTable(settings)],
  advise: ({ terms: { settings }, seat, view }, tables) => {
    const sheet = view.sheets[seat];
    return adviceOn(positionOf(sheet, view, settings), prospectsFrom(tables, settings), sheet.total);
  },
  opening: ({ settings, rights }, tables) => {
    const value = prospectsFrom(tables, settings).of(allBoxes(settings), 0);
    return { exact: true, values: rights.map(() => value) };
  },
  standing: ({ settings }, view, tables) => {
    const prospects = prospectsFrom(tables, settings);
    const values = view.sheets.map(({ total }, seat) => total + pointsToCome(view, seat, prospects));
    return { exact: true, values };
  },
};
