// Prints packages/ai/src/mancala/kalah-book.ts: the best moves of Kalah with six holes of four that take too long to prove at a table.
import {
  actionKeeping,
  bookKeyOf,
  endingsScope,
  MOST_EXACT_STONES,
  perfectAction,
  Prover,
  rowsOf,
  searchMemory,
  solveEndings,
  stonesIn,
  UNLIMITED,
} from '@parlor/ai/mancala';
import { range } from '@parlor/core';
import {
  choicesAt,
  makeMove,
  mancala,
  type MancalaSettings,
  type MancalaView,
  openingOf,
} from '@parlor/core/mancala';
import { inlinePool } from '@parlor/platform';

/** Those of up to 18 stones. */
const ENDINGS = 90_000_000;
/** 512 MB. */
const TABLE_BITS = 23;
const MOVES_A_LINE = 7;

const isEarly = (view: MancalaView): boolean => stonesIn(rowsOf(view)) > MOST_EXACT_STONES;

async function bookFor(settings: MancalaSettings): Promise<{ value: number; holes: Map<string, number> }> {
  const scope = endingsScope(settings, ENDINGS);
  const memory = searchMemory(TABLE_BITS);
  await solveEndings({ pool: inlinePool, progress: () => undefined }, scope, memory);
  const prover = new Prover(memory).use(scope);
  prover.nodes = UNLIMITED;
  const start = openingOf(settings, { row: range(settings.holes).map(() => settings.stones), store: 0 });
  const value = prover.solve(rowsOf(start), 0);
  if (value === undefined) throw new Error('The start ran out of nodes.');
  const holes = new Map<string, number>();

  // The main line, for both sides.
  for (let view = start; isEarly(view);) {
    const action = actionKeeping(prover, view, view.toMove === 'south' ? value : -value);
    holes.set(bookKeyOf(rowsOf(view)), action.hole);
    view = makeMove(view, action);
  }

  function bestHole(view: MancalaView): number {
    const key = bookKeyOf(rowsOf(view));
    prover.nodes = UNLIMITED;
    const hole = holes.get(key) ?? perfectAction(prover, view)?.hole;
    if (hole === undefined) throw new Error(`${key} ran out of nodes.`);
    if (!holes.has(key)) console.error(`${key}:${hole} took ${UNLIMITED - prover.nodes} positions.`);
    holes.set(key, hole);
    return hole;
  }

  // The starter's answer to every reply.
  function answerAll(view: MancalaView): void {
    if (!isEarly(view)) return;
    const actions =
      view.toMove === 'south' ? [{ hole: bestHole(view) }] : choicesAt(view).map(({ action }) => action);
    for (const action of actions) answerAll(makeMove(view, action));
  }
  answerAll(start);
  return { value, holes };
}

console.log(`// Made by bench/makers/kalah-book.ts.

/**
 * Kalah with six holes of four, by its rule of capture: the starter's margin, and best moves as \`position:hole\`.
 * They are those of the main line, and all that the starter needs while the holes have more than ${MOST_EXACT_STONES} stones.
 */
export const KALAH_BOOK = {`);
for (const capture of ['facing', 'always'] as const) {
  const { value, holes } = await bookFor({ ...mancala.settings.defaults, mode: 'kalah', capture });
  const moves = [...holes].map(([key, hole]) => `${key}:${hole}`).sort();
  const lines = range(Math.ceil(moves.length / MOVES_A_LINE)).map((line) =>
    moves.slice(line * MOVES_A_LINE, (line + 1) * MOVES_A_LINE).join(' '),
  );
  console.log(`  ${capture}: {\n    value: ${value},\n    moves: \`\n${lines.join('\n')}\n\`,\n  },`);
}
console.log('};');
