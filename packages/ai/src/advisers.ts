import type { GameId, TypesOf } from '@parlor/core';
import type { Adviser } from './expert.ts';

/** Each is loaded alone, since an answer takes less time than loading five games. */
const ADVISERS: { readonly [K in GameId]?: () => Promise<Adviser<TypesOf[K]>> } = {
  farkle: async () => (await import('./farkle/adviser.ts')).farkleAdviser,
  yatzy: async () => (await import('./yatzy/adviser.ts')).yatzyAdviser,
  mia: async () => (await import('./mia/adviser.ts')).miaAdviser,
  mancala: async () => (await import('./mancala/adviser.ts')).mancalaAdviser,
};

export const ADVISED_GAMES: readonly GameId[] = Object.keys(ADVISERS).filter(
  (id): id is GameId => id in ADVISERS,
);

/** Of one of `ADVISED_GAMES`. */
export function adviserOf<K extends GameId>(game: K): Promise<Adviser<TypesOf[K]>> {
  const load = ADVISERS[game];
  if (load === undefined) throw new Error(`${game} has no adviser.`);
  return load();
}
