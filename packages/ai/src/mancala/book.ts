import { mancala } from '@parlor/core/mancala';
import type { SolverTables } from '../tables/index.ts';
import { endingsFrom } from './endings.ts';
import { briefProver, UNLIMITED } from './prover.ts';

/** Whether the traditional game is a draw with best play when both sides start with that row. */
export function isExactDraw(row: readonly number[], tables: SolverTables): boolean {
  const prover = briefProver(endingsFrom(tables, mancala.settings.defaults));
  prover.nodes = UNLIMITED;
  const rows = { own: row, other: row };
  return !prover.reaches(rows, 2) && prover.reaches(rows, 0);
}
