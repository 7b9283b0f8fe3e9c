import { type GameDefinition, required, seedOrTime } from '@parlor/arena';
import { loadMap } from '@parlor/arena/maps';
import {
  checkSetup,
  clamp,
  conform,
  drawBoard,
  type MatchSetup,
  range,
  Match as Referee,
} from '@parlor/core';
import { userFolders, WrongCall } from '@parlor/platform';
import * as z from 'zod';
import {
  countSchema,
  definitionOf,
  readOptions,
  seedSchema,
  settingsFrom,
  settingsSchema,
} from './inputs.ts';
import { copyOf, LibraryMatch } from './library-match.ts';
import type { ActionOf, Game, Match, MatchOptions, ViewOf } from './types.ts';

const USUAL_SEATS = 2;
/** More than any game takes. */
const MOST_SEATS = 1000;

const OPTIONS = {
  seats: z.int().min(1).max(MOST_SEATS).optional(),
  seed: seedSchema,
  settings: settingsSchema,
  map: z.string().optional(),
  maxTurns: countSchema,
};

async function setupOf(game: GameDefinition, given: unknown): Promise<MatchSetup> {
  const {
    seats = clamp(USUAL_SEATS, ...game.seats),
    map,
    maxTurns = null,
    ...options
  } = readOptions(OPTIONS, given);
  const settings = settingsFrom(game.settings, options.settings);
  const seed = seedOrTime(options.seed);
  if (map !== undefined && !game.maps) throw new WrongCall(`${game.title} is not played on a map.`);
  const setup = {
    ...{ settings, seed, maxTurns },
    board:
      map !== undefined && game.maps
        ? await loadMap(game.maps, map, userFolders().maps)
        : drawBoard(game, settings, seed),
    seats: range(seats).map((seat) => ({
      name: `Player ${seat + 1}`,
      player: 'program',
      rights: { person: false, cheat: false },
    })),
  };
  const refusal = checkSetup(game, setup);
  if (refusal !== undefined) throw new WrongCall(refusal);
  return setup;
}

/** A new game, in which the caller moves for every seat. */
export function createMatch<G extends Game>(
  game: G,
  options?: MatchOptions,
): Promise<Match<ViewOf<G>, ActionOf<G>>>;
export async function createMatch(game: Game, options?: MatchOptions): Promise<Match> {
  const definition = await definitionOf(game);
  return new LibraryMatch(new Referee(definition, await setupOf(definition, options)));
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
  const setup = await setupOf(definition, options);
  return new LibraryMatch(required(Referee.fromView(definition, setup, seen)), true);
}
