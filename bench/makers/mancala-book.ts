// Prints packages/core/src/mancala/book.ts: every mirrored opening that the solver proves a draw.
import { endingsTable, isExactDraw, rowsWith } from '@parlor/ai/mancala';
import { range } from '@parlor/core';
import { mancala } from '@parlor/core/mancala';
import { inlinePool } from '@parlor/platform';

const STONES_A_ROW = 12;
const ROWS_A_LINE = 15;

const spec = endingsTable(mancala.settings.defaults);
const tables = { [spec.key]: await spec.build({ pool: inlinePool, progress: () => undefined }) };
const rows = rowsWith(STONES_A_ROW, mancala.settings.defaults.holes);
const draws = rows
  .filter((row) => isExactDraw(row, tables))
  .map((row) => row.map((stones) => stones.toString(16)).join(''))
  .sort();
const lines = range(Math.ceil(draws.length / ROWS_A_LINE)).map((line) =>
  draws.slice(line * ROWS_A_LINE, (line + 1) * ROWS_A_LINE).join(' '),
);

console.error(`${draws.length} of ${rows.length} rows are exact draws.`);
console.log(`// Made by bench/makers/mancala-book.ts.

/** The rows of ${STONES_A_ROW} stones that draw when both sides start with one. A hexadecimal digit a hole. */
export const DRAWN_ROWS = \`
${lines.join('\n')}
\`;`);
