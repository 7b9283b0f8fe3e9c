// Prints packages/ai/src/mancala/kalah-book.ts: the value and the main line of Kalah with six holes of four.
import { MOST_EXACT_STONES, solveStart } from '@parlor/ai/mancala';
import { mancala } from '@parlor/core/mancala';
import { inlinePool } from '@parlor/platform';

console.log(`// Made by bench/makers/kalah-book.ts.

/** Kalah with six holes of four, by its rule of capture: the starter's margin, and a start that is perfect for both. */
export const KALAH_BOOK = {`);
for (const capture of ['facing', 'always'] as const) {
  const settings = { ...mancala.settings.defaults, mode: 'kalah', capture } as const;
  const context = { pool: inlinePool, progress: () => undefined };
  const [value, ...line] = await solveStart(context, settings, MOST_EXACT_STONES);
  console.log(`  ${capture}: { value: ${value}, line: [${line.join(', ')}] },`);
}
console.log('};');
