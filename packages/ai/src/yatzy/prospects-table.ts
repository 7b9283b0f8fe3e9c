import { range } from '@parlor/core';
import { hasJokers, sheetKindOf, type YatzySettings } from '@parlor/core/yatzy';
import type { Task } from '@parlor/platform';
import {
  type ParallelJob,
  runInParallel,
  type SolverTables,
  type SolverTableSpec,
  tableFrom,
  tableKey,
  workThrough,
} from '../tables/index.ts';
import { batchesOf } from './batches.ts';
import { YAHTZEE_ROW } from './jokers.ts';
import { type BoxSet, canBeOpen, rowsOf, UPPER_ROWS, YAHTZEE_SCORED } from './open-boxes.ts';
import { Prospects, tableLength } from './prospects.ts';
import { turnSolver } from './turn-solver.ts';

const VERSION = 2;

interface Job {
  readonly settings: YatzySettings;
  /** In shared memory. */
  readonly table: Float64Array;
}

/** The sets of open lower boxes, by their size. One needs only smaller ones, so those of a size make a layer. */
function layersOf(settings: YatzySettings): BoxSet[][] {
  const { length } = sheetKindOf(settings).lowerBoxes;
  const sets = range(2 ** length).map((lower) => lower << UPPER_ROWS);
  const layers = range(length + 1).map((): BoxSet[] => []);
  for (const set of sets.filter((lower) => canBeOpen(lower, settings))) {
    const layer = layers[rowsOf(set).length];
    layer.push(set);
    if (hasJokers(settings) && ((set >> YAHTZEE_ROW) & 1) === 0) layer.push(set | YAHTZEE_SCORED);
  }
  return layers;
}

export const prospectsTask: Task<Job & ParallelJob, void> = {
  name: 'yatzy:solve',
  run: ({ settings, table, ...parallel }) => {
    const prospects = new Prospects(settings, table);
    const layers = layersOf(settings);
    const batches = batchesOf(prospects);
    workThrough(parallel, (layer, unit) => turnSolver().solveLine(prospects, layers[layer][unit], batches));
  },
};

export function prospectsTable(settings: YatzySettings): SolverTableSpec {
  return {
    key: tableKey(`yatzy-v${VERSION}`, settings),
    title: `Solving ${sheetKindOf(settings).title}`,
    build: async (context) => {
      const bytes = tableLength(settings) * Float64Array.BYTES_PER_ELEMENT;
      const table = new Float64Array(new SharedArrayBuffer(bytes));
      const layers = layersOf(settings).map((sets) => sets.length);
      await runInParallel(context, prospectsTask, { settings, table }, layers);
      return table;
    },
  };
}

export const prospectsFrom = (tables: SolverTables, settings: YatzySettings): Prospects =>
  new Prospects(settings, tableFrom(tables, prospectsTable(settings)));
