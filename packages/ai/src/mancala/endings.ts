import { range } from '@parlor/core';
import type { MancalaSettings } from '@parlor/core/mancala';
import type { Task } from '@parlor/platform';
import {
  type BuildContext,
  type SolverTables,
  type SolverTableSpec,
  tableFrom,
  tableKey,
} from '../tables/index.ts';
import { Kernel, searchMemory } from './kernel.ts';
import { type Rules, rulesOf } from './rows.ts';

/** A byte each. Every thread that searches holds a copy. */
const MOST_ENDINGS = 18_000_000;
/** On a short board a table of more would fit, but the search is quick enough from there. */
const MOST_ENDING_STONES = 22;

/** Every position with at most so many stones in the holes. */
export interface EndingsScope extends Rules {
  readonly stones: number;
}

/** The mover's margin from here on in each of them, a byte each. search.as numbers them. */
export interface Endings extends EndingsScope {
  readonly margins: Uint8Array;
}

/** How many ways there are to put at most that many stones into that many holes. */
const layouts = (stones: number, holes: number): number =>
  range(holes).reduce((ways, hole) => (ways * (stones + hole + 1)) / (hole + 1), 1);

/** As many stones as fit so many positions. For the bots that is 15 with six holes a side, and 11 with eight. */
export function endingsScope(settings: MancalaSettings, positions = MOST_ENDINGS): EndingsScope {
  let stones = Math.min(MOST_ENDING_STONES, 2 * settings.holes * settings.stones);
  while (layouts(stones, 2 * settings.holes) > positions) stones--;
  return { ...rulesOf(settings), stones };
}

interface Part {
  readonly rules: Rules;
  /** The stones on each side. */
  readonly own: number;
  readonly other: number;
  readonly memory: WebAssembly.Memory;
}

export const endingsTask: Task<Part, void> = {
  name: 'mancala:endings',
  run: ({ rules, own, other, memory }) => {
    const kernel = new Kernel(memory);
    kernel.setRules(rules, own + other);
    kernel.exports.solveEndings(own, other);
  },
};

/** Fills the endings' part of a search's memory, from the fewest stones up. */
export async function solveEndings(
  { pool, progress }: BuildContext,
  scope: EndingsScope,
  memory: WebAssembly.Memory,
): Promise<void> {
  const { holes } = scope;
  const count = layouts(scope.stones, 2 * holes);
  let done = 0;
  for (let stones = 2; stones <= scope.stones; stones++) {
    const parts = range(stones - 1).map(async (index) => {
      const [own, other] = [index + 1, stones - index - 1];
      await pool.run(endingsTask, { rules: scope, own, other, memory });
      done += layouts(own, holes - 1) * layouts(other, holes - 1);
      progress(done / count);
    });
    await Promise.all(parts);
  }
}

export function endingsTable(settings: MancalaSettings): SolverTableSpec {
  const scope = endingsScope(settings);
  return {
    key: tableKey('mancala-endings-v2', scope),
    title: "Solving Mancala's endings",
    build: async (context) => {
      const memory = searchMemory(0);
      await solveEndings(context, scope, memory);
      const { buffer, byteOffset } = new Kernel(memory).endings;
      return new Float64Array(buffer, byteOffset, Math.ceil(layouts(scope.stones, 2 * scope.holes) / 8));
    },
  };
}

/** Arcade's luck puts its endings beyond such a table. */
export const endingsFor = (settings: MancalaSettings): SolverTableSpec[] =>
  settings.mode === 'arcade' ? [] : [endingsTable(settings)];

export const noEndings = (rules: Rules): Endings => ({ ...rules, stones: 0, margins: new Uint8Array(0) });

export function endingsFrom(tables: SolverTables, settings: MancalaSettings): Endings {
  if (settings.mode === 'arcade') return noEndings(rulesOf(settings));
  const { buffer, byteOffset, byteLength } = tableFrom(tables, endingsTable(settings));
  return { ...endingsScope(settings), margins: new Uint8Array(buffer, byteOffset, byteLength) };
}
