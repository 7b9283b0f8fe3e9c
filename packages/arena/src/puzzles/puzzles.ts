import type { Puzzler, SolverTables } from '@parlor/ai';
import { accept, refuse, type Result, seedAt, type SettingValues } from '@parlor/core';
import { Failure } from '@parlor/platform';
import type { CoachingDependencies } from '../coaching/index.ts';
import { coachOf, type GameDefinition } from '../game-definition.ts';
import { gameTask } from '../game-task.ts';
import { required } from '../options.ts';
import { findPuzzle, type Puzzle, type PuzzleRequest } from './search.ts';

/** A set goes round these. */
const DIFFICULTIES = [2, 3, 4, 4, 5];

/** Or why there are no puzzles under these settings. */
export function puzzlerOf(game: GameDefinition, settings: SettingValues): Result<Puzzler> {
  const { title, puzzler, unsolvable } = game;
  if (puzzler === undefined) {
    const why = unsolvable ?? 'with its hidden dice or cards, no one move is exactly best';
    return refuse(`${title} has no puzzles: ${why}. Try yatzy, farkle or mancala.`);
  }
  const refusal = puzzler.checkSettings?.(settings);
  return refusal === undefined ? accept(puzzler) : refuse(refusal);
}

export const puzzleTask = gameTask<{ request: PuzzleRequest; tables: SolverTables }, Puzzle | undefined>(
  'puzzle:find',
  ({ game, request, tables }) =>
    findPuzzle(game, required(puzzlerOf(game, request.settings)), request, tables),
);

/** Undefined if the games that were tried have none that is new. */
export async function puzzleFor(
  game: GameDefinition,
  request: PuzzleRequest,
  { pool, tables: cache, onProgress }: CoachingDependencies,
): Promise<Puzzle | undefined> {
  required(puzzlerOf(game, request.settings));
  const tables = await cache.load(coachOf(game).tables(request.settings), onProgress);
  return pool.run(puzzleTask, { game, request, tables });
}

export const noPuzzles = ({ title }: GameDefinition): Failure =>
  new Failure(
    `No puzzle was found: under these settings, hardly a move of ${title} is both clearly best and easy to miss.`,
  );

/** The different puzzles of one seed, each found when it is first asked for. */
export class PuzzleSet {
  private readonly found: Puzzle[] = [];
  private readonly seen = new Set<string>();
  private exhausted = false;
  private searching: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly game: GameDefinition,
    private readonly settings: SettingValues,
    private readonly seed: number,
  ) {}

  /** From 0. Undefined where a small game has no more. */
  at(index: number, dependencies: CoachingDependencies): Promise<Puzzle | undefined> {
    // Each depends on those before it, so one search waits for the other.
    const search = this.searching.then(() => this.searchUpTo(index, dependencies));
    this.searching = search.catch(() => undefined);
    return search;
  }

  private async searchUpTo(index: number, dependencies: CoachingDependencies): Promise<Puzzle | undefined> {
    const { game, settings, found, seen } = this;
    while (found.length <= index && !this.exhausted) {
      const seed = seedAt(this.seed, 0, found.length);
      const difficulty = DIFFICULTIES[found.length % DIFFICULTIES.length];
      const request = { settings, seed, difficulty, seen, lastKind: found.at(-1)?.kind };
      const puzzle = await puzzleFor(game, request, dependencies);
      this.exhausted = puzzle === undefined;
      if (puzzle === undefined) break;
      found.push(puzzle);
      seen.add(JSON.stringify(puzzle.position));
    }
    if (found.length === 0) throw noPuzzles(game);
    return found.at(index);
  }
}

/** What `parlor puzzle --json` prints of each. */
export const puzzleJson = ({ position, record, best, natural, gap, kind, difficulty }: Puzzle): object => ({
  ...{ position, settings: record.settings, best: best.action },
  ...{ natural: natural.action, gap, kind, difficulty },
});
