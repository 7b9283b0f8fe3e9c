import { type GameDefinition, required, seedOrTime } from '@parlor/arena';
import { boardNamed, seatsSchema, settingsSchema, setupOf } from '@parlor/arena/setup';
import { conform, type MatchSetup, Match as Referee } from '@parlor/core';
import * as z from 'zod';
import { countSchema, definitionOf, readOptions, seedSchema } from './inputs.ts';
import { copyOf, LibraryMatch } from './library-match.ts';
import type { ActionOf, Game, Match, MatchOptions, ViewOf } from './types.ts';

const OPTIONS = {
  seats: seatsSchema,
  seed: seedSchema,
  settings: settingsSchema,
  map: z.string().optional(),
  maxTurns: countSchema,
};

async function readSetup(game: GameDefinition, given: unknown): Promise<MatchSetup> {
  const { map, ...options } = readOptions(OPTIONS, given);
  const board = map === undefined ? undefined : await boardNamed(game, map);
  return setupOf(game, { ...options, board, seed: seedOrTime(options.seed) });
}

/** A new game, in which the caller moves for every seat. */
export function createMatch<G extends Game>(
  game: G,
  options?: MatchOptions,
): Promise<Match<ViewOf<G>, ActionOf<G>>>;
export async function createMatch(game: Game, options?: MatchOptions): Promise<Match> {
  const definition = await definitionOf(game);
  return new LibraryMatch(new Referee(definition, await readSetup(definition, options)));
}

/**
 * A match that the holder of this view could be in. Its secrets and its dice are drawn from the seed.
 * The other options must be those of the game that the view comes from.
 */
export function matchFromView<G extends Game>(
  game: G,
  view: NoInfer<ViewOf<G>>,
  options?: MatchOptions,
): Promise<Match<ViewOf<G>, ActionOf<G>>>;
export async function matchFromView(game: Game, view: unknown, options?: MatchOptions): Promise<Match> {
  const definition = await definitionOf(game);
  const seen = required(conform(definition.viewSchema, copyOf(view), 'view'));
  const setup = await readSetup(definition, options);
  return new LibraryMatch(required(Referee.fromView(definition, setup, seen)), true);
}
