import type { Solver } from '@parlor/ai';
import { capitalised, type Game, listed, listedBriefly } from '@parlor/core';
import { Failure, WrongCall } from '@parlor/platform';
import { type CoachingDependencies, solveGame } from '../coaching/index.ts';
import { required } from '../options.ts';
import {
  accepted,
  fixedSettings,
  gridCells,
  type GridRequest,
  type RefusedCell,
  shortened,
  spellValues,
  varies,
  whyAllRefused,
} from './grid.ts';
import type { ExactSummary, SolvedCell } from './summary.ts';

const MOST_NAMED = 3;
/** The solvers' values are good to about this, so closer ones count as equal. */
const PRECISION = 1e-7;

export const spellExact = (value: number): string => String(Number(value.toFixed(4)) + 0);

function leastBy(cells: readonly SolvedCell[], figure: (value: number) => number): SolvedCell[] {
  const least = Math.min(...cells.map(({ value }) => figure(value)));
  return cells.filter(({ value }) => figure(value) - least < PRECISION);
}

function named(game: Game, cells: readonly SolvedCell[]): string {
  const names = cells.map(({ values }) => spellValues(shortened(game, values)));
  return listedBriefly(names, MOST_NAMED);
}

function compare(
  game: Game,
  cells: readonly SolvedCell[],
  { name, even }: Solver['measure'],
): Pick<ExactSummary, 'conclusion' | 'fairest'> {
  const best = leastBy(cells, (value) => (even === undefined ? -value : Math.abs(value - even)));
  const figure = listed([...new Set(best.map(({ value }) => spellExact(value)))], 'or');
  const fairest = even === undefined ? [] : best.map(({ values }) => values);
  if (best.length === cells.length)
    return { conclusion: `With perfect play, ${name} is ${figure} in every cell that was solved.`, fairest };
  const conclusion =
    even === undefined
      ? `${capitalised(name)} of perfect play is highest with ${named(game, best)}: ${figure}.`
      : `With perfect play the fairest ${best.length === 1 ? 'is' : 'are'} ${named(game, best)}: ${name} is ${figure}, where ${even} is even.`;
  return { conclusion, fairest };
}

/** One cell after another, since a solver may want all the threads and much memory. */
export async function solveSweep(
  request: GridRequest,
  solver: Solver,
  dependencies: CoachingDependencies,
): Promise<ExactSummary> {
  if (varies(request, 'seats') || varies(request, 'map'))
    throw new WrongCall('A solver knows one table only, so an exact sweep can vary only settings.');
  const { game, axes } = request;
  const grid = gridCells(request);
  const cells: (SolvedCell | RefusedCell)[] = [];
  for (const { values, settings } of grid) {
    const onProgress = (_title: string, share: number): void =>
      dependencies.onProgress?.(
        `Solving cell ${cells.length + 1} of ${grid.length}`,
        (cells.length + share) / grid.length,
      );
    try {
      const { json } = await solveGame(game, solver, required(settings), { ...dependencies, onProgress });
      cells.push({ values, value: json.value });
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      cells.push({ values, refused: error.message });
    }
  }
  const refusal = whyAllRefused(cells);
  if (refusal !== undefined) throw new WrongCall(refusal);
  return {
    ...{ game: game.name, exact: true, varied: axes.map(({ key }) => key), settings: fixedSettings(request) },
    measure: solver.measure.name,
    ...compare(game, accepted(cells), solver.measure),
    cells,
  };
}
