import { clamp, range } from '@parlor/core';
import type { FarkleSettings } from '@parlor/core/farkle';
import type { Task } from '@parlor/platform';
import {
  type ParallelJob,
  runInParallel,
  type SolverTableSpec,
  tableKey,
  workThrough,
} from '../tables/index.ts';
import { Chase } from './chase.ts';
import { Duel } from './duel.ts';
import { Secant, TOLERANCE } from './secant.ts';
import { inSteps } from './steps.ts';
import { LANES, TurnSolver } from './turn-solver.ts';

const VERSION = 1;

interface Job {
  readonly settings: FarkleSettings;
  /** These two are in shared memory, with a number for each pair of scores. */
  readonly table: Float64Array;
  /** Each turn's chance of a farkle, as a first guess for its neighbour's. */
  readonly slopes: Float64Array;
}

/**
 * Banking raises the sum of the two scores, so the pairs of one sum need only those of higher sums: they make
 * a layer, and the highest comes first. This gives a layer's sum, and the span of its pairs' lower scores.
 */
function layerOf(target: number, layer: number): { sum: number; least: number; count: number } {
  const sum = 2 * (target - 1) - layer;
  const least = Math.max(0, sum - target + 1);
  return { sum, least, count: Math.floor(sum / 2) - least + 1 };
}

/** Continues the curve through the nearest pairs with the same lead, which the higher layers have solved. */
function firstGuess(duel: Duel, mine: number, theirs: number): number {
  const room = duel.target - 1 - Math.max(mine, theirs);
  const above = (steps: number): number => duel.chance(mine + steps, theirs + steps);
  if (room < 3) return room === 0 ? 0.5 : above(1);
  return 3 * above(1) - 3 * above(2) + above(3);
}

/** One of the two players in each of several pairs of scores. */
interface Side {
  readonly cells: readonly number[];
  /** The guesses, which `settle` improves. */
  readonly chances: number[];
  readonly lines: readonly Secant[];
  readonly openings: (farkles: readonly number[]) => number[];
}

function sideOf(
  duel: Duel,
  slopes: Float64Array,
  solver: TurnSolver,
  mine: readonly number[],
  theirs: readonly number[],
): Side {
  const { target } = duel;
  const slopeAbove = (score: number, other: number): number | undefined =>
    Math.max(score, other) + 1 < target ? slopes[(score + 1) * target + other + 1] : undefined;
  return {
    cells: mine.map((score, lane) => score * target + theirs[lane]),
    chances: mine.map((score, lane) => firstGuess(duel, score, theirs[lane])),
    lines: mine.map((score, lane) => new Secant(slopeAbove(score, theirs[lane]))),
    openings: solver.openings(mine.map((score, lane) => duel.stakes(score, theirs[lane]))),
  };
}

/** Plays one side's turns against the other's guessed chances, and tells how far off its own guesses were. */
function trial({ chances, lines, openings }: Side, other: Side): number {
  const farkles = other.chances.map((chance) => 1 - chance);
  const values = openings(farkles);
  lines.forEach((line, lane) => line.record(farkles[lane], values[lane]));
  return Math.max(...values.map((value, lane) => Math.abs(value - chances[lane])));
}

/** A farkle hands the same scores to the other player, so the two chances of a pair are solved together. */
function settle(one: Side, other: Side): void {
  for (let error = Infinity; error > TOLERANCE;) {
    error = Math.max(trial(one, other), trial(other, one));
    one.lines.forEach((line, lane) => {
      const reply = other.lines[lane];
      one.chances[lane] = line.at(1 - reply.at(1)) / (1 - line.slope * reply.slope);
      other.chances[lane] = reply.at(1 - one.chances[lane]);
    });
  }
}

export const duelTask: Task<Job & ParallelJob, void> = {
  name: 'farkle:solve',
  run: ({ settings, table, slopes, ...parallel }) => {
    const solvers = [new TurnSolver(settings), new TurnSolver(settings)];
    const duel = new Duel(settings, table, new Chase(settings, solvers[0]));
    workThrough(parallel, (layer, unit) => {
      const { sum, least, count } = layerOf(duel.target, layer);
      const lows = range(Math.min(LANES, count - unit * LANES)).map((lane) => least + unit * LANES + lane);
      const highs = lows.map((low) => sum - low);
      const behind = sideOf(duel, slopes, solvers[0], lows, highs);
      const ahead = sideOf(duel, slopes, solvers[1], highs, lows);
      settle(behind, ahead);
      for (const { cells, chances, lines } of [behind, ahead]) {
        cells.forEach((cell, lane) => {
          table[cell] = clamp(chances[lane], 0, 1);
          slopes[cell] = lines[lane].slope;
        });
      }
    });
  },
};

/** The chance to win at the start of a turn, for each pair of scores. It leaves out the three-farkle penalty. */
export function duelTable(played: FarkleSettings): SolverTableSpec {
  const settings: FarkleSettings = { ...played, 'three-farkles': 'off' };
  return {
    key: tableKey(`farkle-v${VERSION}`, settings),
    title: 'Solving Farkle',
    build: async (context) => {
      const target = inSteps(settings.target);
      const bytes = target ** 2 * Float64Array.BYTES_PER_ELEMENT;
      const [table, slopes] = range(2).map(() => new Float64Array(new SharedArrayBuffer(bytes)));
      const layers = range(2 * target - 1).map((layer) => Math.ceil(layerOf(target, layer).count / LANES));
      await runInParallel(context, duelTask, { settings, table, slopes }, layers);
      return table;
    },
  };
}
