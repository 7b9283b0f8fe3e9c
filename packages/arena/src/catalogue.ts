import type { Adviser } from '@parlor/ai';
import { accept, chooseName, folded, type Result } from '@parlor/core';
import type { GameDefinition } from './game-definition.ts';
import { required } from './required.ts';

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

/**
 * The game that a record, a row or a job names. Such a name is never taken for a path.
 * `given` are the games that the command line named.
 */
export async function findGame(
  name: string,
  given: readonly GameDefinition[] = [],
): Promise<Result<GameDefinition>> {
  const own = given.find((game) => folded(game.name) === folded(name));
  if (own) return accept(own);
  const builtIn = chooseName('game', name, BUILT_IN_GAMES);
  return builtIn.ok ? accept(await BUILT_IN[builtIn.value].load()) : builtIn;
}

/** The game that a word on the command line stands for. */
export const loadGame = async (typed: string): Promise<GameDefinition> => required(await findGame(typed));

/** Every game, for a menu or the help. */
export async function listGames(given: readonly GameDefinition[] = []): Promise<GameDefinition[]> {
  const builtIn = await Promise.all(Object.values(BUILT_IN).map(({ load }) => load()));
  return [...new Set([...builtIn, ...given])];
}
