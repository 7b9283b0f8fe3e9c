// Needs no test runner.
import { farkle } from '../../farkle/index.ts';
import type { Game } from '../../game.ts';
import { mancala } from '../../mancala/index.ts';
import { mia } from '../../mia/index.ts';
import { risk } from '../../risk/index.ts';
import { yatzy } from '../../yatzy/index.ts';

/** The built-in rules by name, for checks that go through them all. */
export const GAMES: Readonly<Record<string, Game>> = { risk, farkle, yatzy, mia, mancala };

export const GAME_NAMES = Object.keys(GAMES);

export const ALL_GAMES = Object.values(GAMES);
