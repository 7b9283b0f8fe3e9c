import type { GameId, TypesOf } from '@parlor/core';
import { farkleTable } from './farkle/index.ts';
import { mancalaTable } from './mancala/index.ts';
import { miaTable } from './mia/index.ts';
import type { TableKind } from './table/index.ts';
import { yatzyTable } from './yatzy/index.ts';

const TABLES: { readonly [K in GameId]?: TableKind<TypesOf[K]> } = {
  farkle: farkleTable,
  yatzy: yatzyTable,
  mia: miaTable,
  mancala: mancalaTable,
};

export function tableOf<K extends GameId>(game: K): TableKind<TypesOf[K]> {
  const table = TABLES[game];
  if (table === undefined) throw new Error(`${game} has no table.`);
  return table;
}
