import { range } from '@parlor/core';
import { LOWER_BOXES, type YatzySettings } from '@parlor/core/yatzy';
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
import { ALL_UPPER, type BoxSet, canBeOpen, rowsOf, UPPER_ROWS } from './open-boxes.ts';
import { Prospects, tableLength } from './prospects.ts';
import { turnSolver } from './turn-solver.ts';

const VERSION = 1;

interface Job {
  readonly settings: YatzySettings;
  /** In shared memory. */
  readonly table: Float64Array;
}

/** The sets of open lower boxes, by their size. One needs only smaller ones, so those of a size make a layer. */
function layersOf(settings: YatzySettings): BoxSet[][] {
  const sets = range(2 ** LOWER_BOXES.length).map((lower) => lower << UPPER_ROWS);
  const layers = range(LOWER_BOXES.length + 1).map((): BoxSet[] => []);
  for (const set of sets) if (canBeOpen(set, settings)) layers[rowsOf(set).length].push(set);
  return layers;
}

export const prospectsTask: Task<Job & ParallelJob, void> = {
  name: 'yatzy:solve',
  run: ({ settings, table, ...parallel }) => {
    const prospects = new Prospects(settings, table);
    const layers = layersOf(settings);
    workThrough(parallel, (layer, unit) => {
      for (let upper = 0; upper <= ALL_UPPER; upper++) {
        const open = layers[layer][unit] | upper;
        if (open !== 0 && canBeOpen(open, settings)) turnSolver().solveSheets(prospects, open);
      }
    });
  },
};

export function prospectsTable(settings: YatzySettings): SolverTableSpec {
  return {
    key: tableKey(`yatzy-v${VERSION}`, settings),
    title: 'Solving Yatzy',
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
