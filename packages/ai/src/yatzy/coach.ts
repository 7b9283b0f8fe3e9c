import {
  keyOf,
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
import { handfuls, keepsFrom } from './handfuls.ts';
import { allBoxes, openSetOf } from './open-boxes.ts';
import { Planner, type Position } from './planner.ts';
import { prospectsFrom, prospectsTable } from './prospects-table.ts';
import type { Prospects } from './prospects.ts';
import { keepLabel, scoreLabel, whyKeep, whyScore } from './wording.ts';

/** Every legal move, with the points to come added to those `scored`. Of equal moves the master's comes first. */
export function adviceOn(position: Position, prospects: Prospects, scored = 0): Advice<YatzyAction> {
  const { open, upper, thrown, throwsLeft } = position;
  const planner = new Planner(prospects).plan(open, upper);
  const { boxes } = prospects.kind;
  const joker = planner.jokerOf(thrown);
  const forecastOf = forecaster(planner, throwsLeft);
  const scoring = (row: number): Option<YatzyAction> => {
    const points = planner.pointsIn(row, thrown);
    return {
      action: { score: boxes[row] },
      value: scored + planner.ofScoring(row, thrown),
      label: scoreLabel(boxes[row], points, joker),
      reason: whyScore(position, row, points, prospects, joker),
    };
  };
  const keeping = (keep: number): Option<YatzyAction> => ({
    action: { keep: handfuls().dice[keep] },
    value: scored + planner.ofKeeping(keep, throwsLeft),
    label: keepLabel(handfuls().dice[keep]),
    reason: whyKeep(forecastOf(keep), planner.rows, boxes),
  });
  const options = [
    ...planner.rowsFor(thrown).map(scoring),
    ...(throwsLeft > 0 ? keepsFrom(thrown).map(keeping) : []),
  ];
  options.sort((one, other) => bestFirst(one, other, TIE));
  return { exact: true, options };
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
  const keep = handfuls().dice.findIndex((dice) => keyOf(dice) === keyOf(view.kept));
  return planner.ofKeeping(keep, throwsLeft + 1);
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
