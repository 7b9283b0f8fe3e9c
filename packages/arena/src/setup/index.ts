// A match for a program that moves for its seats itself: a caller of the library, or of the engine.
import {
  checkSetup,
  clamp,
  drawBoard,
  type GivenSettings,
  givenSettingsSchema,
  type MatchSetup,
  parseSettings,
  range,
  type Seating,
  type SettingsSchema,
  spellGiven,
} from '@parlor/core';
import { userFolders, WrongCall } from '@parlor/platform';
import * as z from 'zod';
import type { GameDefinition } from '../game-definition.ts';
import { loadMap } from '../maps/index.ts';
import { required } from '../options.ts';

const USUAL_SEATS = 2;
/** More than any game takes. */
const MOST_SEATS = 1000;

export const seatsSchema = z.int().min(1).max(MOST_SEATS).optional();

export const settingsSchema = givenSettingsSchema.default({});

export const settingsFrom = <Values>(schema: SettingsSchema<Values>, given: GivenSettings): Values =>
  required(parseSettings(schema, spellGiven(schema, given)));

interface SetupOptions {
  readonly seats?: number;
  readonly seed: number;
  readonly settings: GivenSettings;
  /** Left out, the game's usual one. */
  readonly board?: unknown;
  readonly maxTurns?: number | null;
}

/** The map of that name, or in that file. */
export async function boardNamed(game: GameDefinition, map: string): Promise<unknown> {
  if (!game.maps) throw new WrongCall(`${game.title} is not played on a map.`);
  return loadMap(game.maps, map, userFolders().maps);
}

export function setupOf(game: GameDefinition, options: SetupOptions): MatchSetup {
  const { seats = clamp(USUAL_SEATS, ...game.seats), seed, board, maxTurns = null } = options;
  const settings = settingsFrom(game.settings, options.settings);
  const setup = {
    ...{ settings, seed, maxTurns },
    board: board ?? drawBoard(game, settings, seed),
    seats: range(seats).map((seat): Seating => ({
      name: `Player ${seat + 1}`,
      player: 'program',
      rights: { person: false, cheat: false },
    })),
  };
  const refusal = checkSetup(game, setup);
  if (refusal !== undefined) throw new WrongCall(refusal);
  return setup;
}
