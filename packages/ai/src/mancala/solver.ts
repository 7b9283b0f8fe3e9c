import { clearInterval, setInterval } from 'node:timers';
import { accept, counted, range, refuse } from '@parlor/core';
import {
  makeMove,
  type MancalaSettings,
  type MancalaTypes,
  openingOf,
  USUAL_HOLES,
} from '@parlor/core/mancala';
import type { Task } from '@parlor/platform';
import type { Solver } from '../expert.ts';
import { type BuildContext, tableKey } from '../tables/index.ts';
import { type EndingsScope, endingsScope, solveEndings } from './endings.ts';
import { signOf } from './judge.ts';
import { searchMemory } from './kernel.ts';
import { actionKeeping } from './perfect.ts';
import { Prover, UNLIMITED } from './prover.ts';
import { mostSolvable, proofSize } from './reach.ts';
import { rowsOf } from './rows.ts';
import { showMargin } from './wording.ts';

const PROGRESS_MS = 100;
/** 512 MB. */
const MOST_TABLE_BITS = 23;
const POSITIONS_A_BUCKET = 8;
/** Of the progress bar. */
const ENDINGS_PROGRESS = 0.2;

interface Job {
  readonly settings: MancalaSettings;
  /** The memory holds these endings already. */
  readonly scope: EndingsScope;
  readonly memory: WebAssembly.Memory;
}

/** Gives the starter's final margin, and then the holes of a perfect first turn. */
export const solveTask: Task<Job, Float64Array> = {
  name: 'mancala:solve',
  run: ({ settings, scope, memory }) => {
    const prover = new Prover(memory).use(scope);
    prover.nodes = UNLIMITED;
    let view = openingOf(settings, { row: range(settings.holes).map(() => settings.stones), store: 0 });
    // In Kalah what the starter can get is far cheaper to prove than what he cannot, so it comes from below.
    // With relays he takes nearly all, and a claim that is too high fails fast.
    const value = prover.solve(rowsOf(view), settings.mode === 'kalah' ? 0 : Infinity);
    if (value === undefined) throw new Error('A game that counts as solvable ran out of nodes.');
    const holes: number[] = [];
    do {
      const action = actionKeeping(prover, view, signOf(view) * value);
      holes.push(action.hole);
      view = makeMove(view, action);
    } while (view.freeMove);
    return Float64Array.of(value, ...holes);
  },
};

async function solveStart(
  { pool, progress }: BuildContext,
  settings: MancalaSettings,
): Promise<Float64Array> {
  const size = proofSize(settings);
  // Endings are worth about as many positions as the proof has.
  const scope = endingsScope(settings, size);
  const memory = searchMemory(Math.min(MOST_TABLE_BITS, Math.ceil(Math.log2(size / POSITIONS_A_BUCKET))));
  const watched = new Prover(memory);
  watched.nodes = UNLIMITED;
  await solveEndings({ pool, progress: (share) => progress(ENDINGS_PROGRESS * share) }, scope, memory);
  const searched = (): number => Math.min(0.99, (UNLIMITED - watched.nodes) / size);
  const timer = setInterval(
    () => progress(ENDINGS_PROGRESS + (1 - ENDINGS_PROGRESS) * searched()),
    PROGRESS_MS,
  );
  try {
    return await pool.run(solveTask, { settings, scope, memory });
  } finally {
    clearInterval(timer);
  }
}

function gameInWords({ mode, holes, stones, capture }: MancalaSettings): string {
  const size =
    holes === USUAL_HOLES
      ? `${counted(stones, 'stone')} a hole`
      : `${counted(holes, 'hole')} of ${counted(stones, 'stone')}`;
  return `${mode} game with ${size}${mode === 'kalah' && capture === 'always' ? ' and capture=always' : ''}`;
}

function reasonAgainst(settings: MancalaSettings): string | undefined {
  const { mode, stones, opening } = settings;
  if (mode === 'arcade')
    return 'Arcade has too many lines of luck to solve. "parlor advise mancala" estimates a position.';
  if (opening === 'balanced')
    return 'A balanced opening is drawn from a book of exact draws, so its value is 0 and there is no one start to solve.';
  if (opening === 'random')
    return 'A random opening has no one start to solve. "parlor advise mancala" values a row of your choice.';
  const most = mostSolvable(settings);
  if (stones <= most) return undefined;
  return `The ${gameInWords(settings)} would take too long to solve. Set stones to ${most} or fewer, or take fewer holes.`;
}

export const mancalaSolver: Solver<MancalaTypes> = {
  measure: { name: "the starter's final margin", even: 0 },
  table: (settings) => {
    const reason = reasonAgainst(settings);
    if (reason !== undefined) return refuse(reason);
    return accept({
      key: tableKey('mancala-start-v2', settings),
      title: 'Solving Mancala',
      build: (context) => solveStart(context, settings),
    });
  },
  report: (settings, [value, ...firstTurn]) => {
    const half = settings.holes * settings.stones;
    const scores = [half + value / 2, half - value / 2];
    return {
      json: { value, scores, firstTurn },
      lines: [
        `With perfect play, the ${gameInWords(settings)} ends ${scores.join(':')}, or ${showMargin(value)} for the starter.`,
        `A perfect first turn: ${firstTurn.length === 1 ? 'hole' : 'holes'} ${firstTurn.join(' ')}.`,
      ],
    };
  },
};
