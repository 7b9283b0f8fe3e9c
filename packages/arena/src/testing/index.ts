// Needs no test runner.
import { BUILT_IN_GAMES, loadGame } from '../catalogue.ts';

export const ALL_GAMES = await Promise.all(BUILT_IN_GAMES.map((name) => loadGame(name)));

/** The built-in games by name. */
export const GAMES = Object.fromEntries(ALL_GAMES.map((game) => [game.name, game]));

export const GAME_NAMES = Object.keys(GAMES);
