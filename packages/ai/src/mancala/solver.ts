import { accept, counted, range, refuse } from '@parlor/core';
import { HOLES, makeMove, type MancalaSettings, type MancalaTypes, openingOf } from '@parlor/core/mancala';
import type { Task } from '@parlor/platform';
import type { Solver } from '../expert.ts';
import { tableKey } from '../tables/index.ts';
import { noEndings } from './endings.ts';
import { Prover, UNLIMITED } from './prover.ts';
import { rowsOf } from './rows.ts';
import { showMargin } from './wording.ts';

/** 64 MB. */
const TABLE_BITS = 22;

/** The most stones a hole that are solved in seconds. */
const MOST_SOLVABLE = { traditional: 5, kalah: 3 };

/** Gives the starter's final margin, and then the holes of a perfect first turn. */
export const solveTask: Task<MancalaSettings, Float64Array> = {
  name: 'mancala:solve',
  run: (settings) => {
    // The endings' table would take longer to compute than it saves here.
    const prover = new Prover(noEndings(), TABLE_BITS);
    prover.nodes = UNLIMITED;
    let view = openingOf(settings, { row: range(HOLES).map(() => settings.stones), store: 0 });
    const value = prover.solve(rowsOf(view));
    if (value === undefined) throw new Error('A game that counts as solvable ran out of nodes.');
    const holes: number[] = [];
    do {
      const hole = prover.holeFor(rowsOf(view), value - view.points[0]);
      holes.push(hole);
      view = makeMove(view, { hole });
    } while (view.freeMove);
    return Float64Array.of(value, ...holes);
  },
};

function reasonAgainst({ mode, stones, opening }: MancalaSettings): string | undefined {
  if (mode === 'arcade')
    return 'Arcade has too many lines of luck to solve. "parlor advise mancala" estimates a position.';
  if (opening === 'balanced')
    return 'A balanced opening is drawn from a book of exact draws, so its value is 0 and there is no one start to solve.';
  if (opening === 'random')
    return 'A random opening has no one start to solve. "parlor advise mancala" values a row of your choice.';
  if (stones <= MOST_SOLVABLE[mode]) return undefined;
  return `The ${mode} game with ${stones} stones a hole would take too long to solve. Set stones to ${MOST_SOLVABLE[mode]} or fewer.`;
}

export const mancalaSolver: Solver<MancalaTypes> = {
  measure: { name: "the starter's final margin", even: 0 },
  table: (settings) => {
    const reason = reasonAgainst(settings);
    if (reason !== undefined) return refuse(reason);
    return accept({
      key: tableKey('mancala-start-v1', settings),
      title: 'Solving Mancala',
      build: ({ pool }) => pool.run(solveTask, settings),
    });
  },
  report: ({ mode, stones }, [value, ...firstTurn]) => {
    const scores = [HOLES * stones + value / 2, HOLES * stones - value / 2];
    return {
      json: { value, scores, firstTurn },
      lines: [
        `With perfect play, the ${mode} game with ${counted(stones, 'stone')} a hole ends ${scores.join(':')}, or ${showMargin(value)} for the starter.`,
        `A perfect first turn: ${firstTurn.length === 1 ? 'hole' : 'holes'} ${firstTurn.join(' ')}.`,
      ],
    };
  },
};
