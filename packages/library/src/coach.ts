import { findGame, loadAdviser, required } from '@parlor/arena';
import { adviceJson, reviewJson, reviewRecord, solveGame } from '@parlor/arena/coaching';
import { settingsFrom, settingsSchema } from '@parlor/arena/setup';
import { parseJson, readRecord, recordedGame, replay } from '@parlor/core';
import { WrongCall } from '@parlor/platform';
import * as z from 'zod';
import type { FarkleView, MancalaView, MiaView, YatzyView } from './game-types.ts';
import { countSchema, definitionOf, readOptions, withThreads } from './inputs.ts';
import { copyOf } from './library-match.ts';
import type { Advice, Review, Solution } from './results.ts';
import type { ActionOf, Game, GameFile, GameRecord, Settings } from './types.ts';

interface YatzySheet {
  readonly open: readonly string[];
  readonly upper: number;
  readonly yahtzeeScored?: boolean;
}

/** What `advise` takes for each game. */
export interface Positions {
  readonly yatzy: Pick<YatzyView, 'dice' | 'throwsLeft'> &
    YatzySheet & {
      /** With rivals, the values are chances to win, and `total` is needed. */
      readonly rivals?: readonly (YatzySheet & { readonly total: number })[];
      readonly total?: number;
    };
  readonly farkle: Pick<FarkleView, 'turnTotal' | 'roll'> & {
    readonly me: number;
    readonly opponent: number;
  };
  readonly mancala: Pick<MancalaView, 'south' | 'north' | 'stores' | 'toMove'>;
  readonly mia: {
    readonly announcements: readonly (string | MiaView['announcements'][number])[];
    readonly roll?: string | null;
  };
}

/** The best move in a position, as `parlor advise --json` gives it. */
export function advise<G extends keyof Positions>(
  game: G,
  position: Positions[G],
  options?: { readonly settings?: Settings },
): Promise<Advice<ActionOf<G>>>;
export async function advise(game: string, position: unknown, given?: unknown): Promise<Advice> {
  if (typeof game !== 'string')
    throw new WrongCall('advise takes a built-in game by its name. For a game file, use solve and review.');
  const adviser = await loadAdviser(game);
  const settings = settingsFrom(adviser.settings, readOptions({ settings: settingsSchema }, given).settings);
  const answer = required(adviser.read(position, settings));
  const tables = await withThreads(game, undefined, ({ tables: cache }) =>
    cache.load(adviser.tables(settings)),
  );
  return copyOf(adviceJson(answer(tables)));
}

/** Solves a game under its settings and caches the table, as `parlor solve --json` does. */
export async function solve(
  game: Game,
  options?: { readonly settings?: Settings; readonly workers?: number },
): Promise<Solution> {
  const definition = await definitionOf(game);
  const { settings, workers } = readOptions({ settings: settingsSchema, workers: countSchema }, options);
  const { solver, title } = definition;
  if (solver === undefined) throw new WrongCall(`${title} cannot be solved.`);
  const chosen = settingsFrom(definition.settings, settings);
  return (
    await withThreads(game, workers, (dependencies) => solveGame(definition, solver, chosen, dependencies))
  ).json;
}

/** Grades each decision of a record, as `parlor review --json` does. A game file's record needs its `game`. */
export async function review(
  record: GameRecord | string,
  options?: { readonly game?: GameFile; readonly workers?: number },
): Promise<Review> {
  const { game, workers } = readOptions({ game: z.unknown().optional(), workers: countSchema }, options);
  const json = typeof record === 'string' ? required(parseJson(record)) : record;
  const name = required(recordedGame(json));
  const definition = game === undefined ? required(await findGame(name)) : await definitionOf(game);
  const read = required(readRecord(definition, json));
  required(replay(definition, read));
  const found = await withThreads(game ?? name, workers, (dependencies) =>
    reviewRecord(definition, read, dependencies),
  );
  return reviewJson(definition, read, found);
}
