import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join, parse } from 'node:path';
import type { Adviser } from '@parlor/ai';
import { accept, chooseName, folded, isPad, plainName, quoted, refuse, type Result } from '@parlor/core';
import { Failure, MEGABYTE, readText, userFolders, WrongCall } from '@parlor/platform';
import type { GameDefinition } from './game-definition.ts';
import type { GameCode } from './game-files/index.ts';
import { required } from './options.ts';

interface BuiltInGame {
  readonly load: () => Promise<GameDefinition>;
  /** Apart from the rest, since an answer takes less time than loading a game's bots. */
  readonly loadAdviser?: () => Promise<Adviser>;
}

/** Each is loaded on first use, so that a command pays for one game only. */
const BUILT_IN: Readonly<Record<string, BuiltInGame>> = {
  risk: { load: async () => (await import('./games/risk.ts')).riskDefinition },
  farkle: {
    load: async () => (await import('./games/farkle.ts')).farkleDefinition,
    loadAdviser: async () => (await import('@parlor/ai/farkle/adviser')).farkleAdviser,
  },
  yatzy: {
    load: async () => (await import('./games/yatzy.ts')).yatzyDefinition,
    loadAdviser: async () => (await import('@parlor/ai/yatzy/adviser')).yatzyAdviser,
  },
  mia: {
    load: async () => (await import('./games/mia.ts')).miaDefinition,
    loadAdviser: async () => (await import('@parlor/ai/mia/adviser')).miaAdviser,
  },
  mancala: {
    load: async () => (await import('./games/mancala.ts')).mancalaDefinition,
    loadAdviser: async () => (await import('@parlor/ai/mancala/adviser')).mancalaAdviser,
  },
};

export const BUILT_IN_GAMES: readonly string[] = Object.keys(BUILT_IN);

export const ADVISED_GAMES: readonly string[] = BUILT_IN_GAMES.filter((name) => BUILT_IN[name].loadAdviser);

export function loadAdviser(typed: string): Promise<Adviser> {
  const load = BUILT_IN[required(chooseName('game with advice', typed, ADVISED_GAMES))].loadAdviser;
  if (load === undefined) throw new Error(`${typed} has no adviser.`);
  return load();
}

const MAX_GAME_FILE_BYTES = MEGABYTE;
const GAME_FILE = /\.m?js$/i;

/** Whether a word on the command line is a path. No game's name has a dot or a slash. */
export const isGamePath = (typed: string): boolean => /[./\\]/.test(typed);

/** Line ends are made alike, so that a file has the same hash on every system. */
export async function readGameCode(path: string): Promise<GameCode> {
  return { path, text: (await readText(path, MAX_GAME_FILE_BYTES)).replace(/\r\n?/g, '\n') };
}

/** By path. A failure is kept too, since a file that hangs is slow to refuse. */
const compiled = new Map<string, { readonly text: string; readonly game: Promise<GameDefinition> }>();

/** The game in a game file's text. Each text is run once. */
export function gameFromCode(code: GameCode): Promise<GameDefinition> {
  const known = compiled.get(code.path);
  if (known?.text === code.text) return known.game;
  const game = import('./game-files/index.ts').then(({ compileGame }) => compileGame(code));
  compiled.set(code.path, { text: code.text, game });
  return game;
}

/** The paths of the game files in the user's `games` folder. */
async function ownGameFiles(): Promise<string[]> {
  const { games: folder } = userFolders();
  const names = await readdir(folder).catch(() => []);
  return names
    .filter((name) => GAME_FILE.test(name) && !name.startsWith('.'))
    .sort()
    .map((name) => join(folder, name));
}

async function tryGameFile(path: string): Promise<Result<GameDefinition>> {
  try {
    return accept(await gameFromCode(await readGameCode(path)));
  } catch (error) {
    if (error instanceof Failure) return refuse(error.message);
    throw error;
  }
}

/** Each game file in the user's `games` folder: its game, or why it cannot be loaded. */
export const ownGames = async (): Promise<Result<GameDefinition>[]> =>
  Promise.all((await ownGameFiles()).map(tryGameFile));

const isNamed = (game: { readonly name: string }, name: string): boolean =>
  folded(game.name) === folded(name);

/** The file in the `games` folder that is called so, whatever its game's name. */
export const ownGameFile = async (name: string): Promise<string | undefined> =>
  (await ownGameFiles()).find((path) => isNamed(parse(path), name));

/**
 * The game that a record, a row or a job names. Such a name is never taken for a path.
 * `given` are the games that the command line named. They come before those of the `games` folder.
 */
export async function findGame(
  name: string,
  given: readonly GameDefinition[] = [],
): Promise<Result<GameDefinition>> {
  const named = given.find((game) => isNamed(game, name));
  if (named) return accept(named);
  if (BUILT_IN_GAMES.includes(folded(name))) return accept(await BUILT_IN[folded(name)].load());
  const pad =
    isPad(name) &&
    BUILT_IN_GAMES.includes(plainName(name)) &&
    (await BUILT_IN[plainName(name)].load()).scorePad;
  if (pad) return accept(pad);
  // Most files are called as their games are, and then no other need be run.
  const path = await ownGameFile(name);
  const likely = path === undefined ? undefined : await tryGameFile(path);
  if (likely && (!likely.ok || isNamed(likely.value, name))) return likely;
  const games = await listGames(given);
  const names = games.map((game) => game.name);
  const chosen = chooseName('game', name, names);
  return chosen.ok ? accept(games[names.indexOf(chosen.value)]) : chosen;
}

/** As `findGame`, for what was stored with a `source`, or none. If its file is not at hand, it says how to name it. */
export async function findStoredGame(
  name: string,
  source: unknown,
  given: readonly GameDefinition[],
): Promise<Result<GameDefinition>> {
  const game = await findGame(name, given);
  if (game.ok || source === undefined || (await ownGameFile(name))) return game;
  return refuse(
    `It needs the game file of ${quoted(name)}. Name it with --game FILE, or put it in your games folder.`,
  );
}

/** The game that a word on the command line stands for: a name, or a game file's path. */
export async function loadGame(typed: string): Promise<GameDefinition> {
  if (isGamePath(typed)) return { ...(await gameFromCode(await readGameCode(typed))), file: typed };
  if (isPad(typed)) throw new WrongCall('A score pad is opened by parlor play GAME --real-dice.');
  const path = BUILT_IN_GAMES.includes(folded(typed)) ? undefined : await ownGameFile(typed);
  if (path !== undefined) return gameFromCode(await readGameCode(path));
  const game = await findGame(typed);
  // A file beside the user is not run unless he names it.
  if (!game.ok && existsSync(`${typed}.js`))
    throw new WrongCall(`There is no game ${quoted(typed)}. For the file here, write ${typed}.js.`);
  return required(game);
}

/** Every game, for a menu or the help. Game files that cannot be loaded are left out. */
export async function listGames(given: readonly GameDefinition[] = []): Promise<GameDefinition[]> {
  const builtIn = await Promise.all(Object.values(BUILT_IN).map(({ load }) => load()));
  const own = (await ownGames()).flatMap((game) => (game.ok ? game.value : []));
  // Of two games with one name, the file that bears it comes first.
  const misnamed = ({ code, name }: GameDefinition): number =>
    Number(!isNamed(parse(code?.path ?? ''), name));
  const games = [...builtIn, ...given, ...own.sort((one, other) => misnamed(one) - misnamed(other))];
  return games.filter((game, index) => games.findIndex((other) => isNamed(other, game.name)) === index);
}
