import { accept, percent } from '@parlor/core';
import { type MiaTypes, VALUES } from '@parlor/core/mia';
import type { Solver } from '../expert.ts';
import type { SolverTableSpec } from '../tables/index.ts';
import { BestResponse } from './best-response.ts';
import { RANKS } from './ranks.ts';
import { solutionFor } from './solution.ts';
import { stakesOf } from './stakes.ts';
import { type OpenTactics, styleOf } from './style.ts';

/** The starter's value; then for each floor, a row of chances by claim for each roll, and one for checking. */
const TABLE: SolverTableSpec = {
  key: 'mia-round-v1',
  title: 'Solving Mia',
  // This takes milliseconds, less than a thread needs to start.
  build: () => {
    const { stages } = solutionFor(2);
    const rows = stages.flatMap(({ announce, check }) => [...announce, check]);
    return Promise.resolve(Float64Array.from([stages[0].values[0], ...rows.flat()]));
  },
};

function tacticsIn(table: Float64Array): OpenTactics[] {
  const { length } = RANKS;
  return RANKS.map((floor) => {
    const row = (index: number): number[] =>
      RANKS.map((claim) => table[1 + (floor * (length + 1) + index) * length + claim]);
    return { announce: RANKS.map(row), check: row(length) };
  });
}

/** What the best reply wins a round, on average over starting and not, if blind claims are checked like any other. */
export function exploitabilityOf(tactics: readonly OpenTactics[]): number {
  const style = styleOf(tactics.map((open) => ({ ...open, blindCheck: open.check })));
  const response = new BestResponse(stakesOf(2), () => style);
  return Math.max(0, (response.rolling(0, 0) + response.rolling(1, 0)) / 2);
}

function strategyJson(tactics: readonly OpenTactics[]): object {
  const byClaim = (floor: number, chances: readonly number[]): object =>
    Object.fromEntries(RANKS.slice(floor).map((claim) => [VALUES[claim], chances[claim]]));
  const byStanding = (entry: (floor: number) => object): object =>
    Object.fromEntries(RANKS.map((floor) => [floor === 0 ? 'none' : VALUES[floor - 1], entry(floor)]));
  return {
    announce: byStanding((floor) =>
      Object.fromEntries(VALUES.map((roll, rank) => [roll, byClaim(floor, tactics[floor].announce[rank])])),
    ),
    check: byStanding((floor) => byClaim(floor, tactics[floor].check)),
  };
}

const FIXED_ORDER =
  'It stays best with order=fixed: the loser starts the next round, but that is worth less than the point.';

export const miaSolver: Solver<MiaTypes> = {
  measure: { name: "the starter's gain from a round", even: 0 },
  table: () => accept(TABLE),
  report: ({ order }, table) => {
    const [value] = table;
    const tactics = tacticsIn(table);
    const exploitability = exploitabilityOf(tactics);
    return {
      json: { value, exploitability, strategy: strategyJson(tactics) },
      lines: [
        `Between two players, a round is worth +${value.toFixed(6)} to the one who starts it: he wins ${percent((1 + value) / 2, 2)} of them.`,
        `The best reply to this strategy gains ${exploitability.toFixed(6)} a round. --json prints the strategy.`,
        ...(order === 'fixed' ? [FIXED_ORDER] : []),
      ],
    };
  },
};
