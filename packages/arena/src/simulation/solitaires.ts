import { GAME_IDS, type GameId, type TypesOf } from '@parlor/core';
import { farkleSolitaire } from './farkle/index.ts';
import type { Solitaire } from './solitaire.ts';
import { yatzySolitaire } from './yatzy/index.ts';

const SOLITAIRES: { readonly [K in GameId]?: Solitaire<TypesOf[K]> } = {
  farkle: farkleSolitaire,
  yatzy: yatzySolitaire,
};

/** The games that one player can play alone. */
export const SOLITAIRE_IDS: readonly GameId[] = GAME_IDS.filter((game) => game in SOLITAIRES);

export function solitaireOf<K extends GameId>(game: K): Solitaire<TypesOf[K]> {
  const solitaire = SOLITAIRES[game];
  if (solitaire === undefined)
    throw new Error(`A simulation of ${game} was planned, but it is no solitaire.`);
  return solitaire;
}
