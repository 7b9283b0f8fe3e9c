import * as z from 'zod';
import { mediansOf, parlor, run, usageOf } from '../../support/measure.ts';
import { compiledSolver } from './baselines.ts';
import type { Line } from './line.ts';

const ROUNDS = 7;
const TOLERANCE = 1e-6;
const SOLVES = [
  { game: 'yatzy', command: 'solve yatzy --fresh' },
  { game: 'farkle', command: 'solve farkle --set target=10000 --fresh' },
  { game: 'mancala', command: 'solve mancala --fresh' },
];

function checkValue(command: string, solver: string, scratch: string): void {
  const { value } = z
    .object({ value: z.number() })
    .parse(JSON.parse(parlor(`${command} --json`, scratch).stdout));
  const expected = Number(run([solver]).stdout);
  if (!(Math.abs(value - expected) <= TOLERANCE))
    throw new Error(`${command} gives ${value}, not ${expected}.`);
}

export const solveLines = (scratch: string): Line[] =>
  SOLVES.map(({ game, command }) => {
    const solver = compiledSolver(game, scratch);
    if (solver !== undefined) checkValue(command, solver, scratch);
    const theirs = solver === undefined ? [] : [() => run([solver]).seconds];
    const [ours, baseline] = mediansOf(ROUNDS, [() => parlor(command, scratch).seconds, ...theirs]);
    const remark = `using ${usageOf(command, scratch).peakMegabytes.toFixed(0)} MB`;
    return { work: `\`${command}\``, unit: 's', ours, against: 'C++', baseline, remark };
  });
