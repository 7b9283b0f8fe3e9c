// Prints packages/ai/src/mancala/kalah-book.ts: master's first turn in Kalah with six holes of four.
import { proveFirstTurns } from '@parlor/ai/mancala';

console.log(`// Made by bench/makers/kalah-book.ts.

/** By the rule of capture: the holes played so far, and the best turn from there. */
// prettier-ignore
export const FIRST_TURNS = {`);
for (const capture of ['facing', 'always'] as const) {
  console.log(`  ${capture}: [`);
  for await (const [before, turn] of proveFirstTurns(capture)) console.log(`    ['${before}', '${turn}'],`);
  console.log('  ],');
}
console.log('};');
