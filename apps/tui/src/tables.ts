import type { GameId, TypesOf } from '@parlor/core';
import { farkleTable } from './farkle/index.ts';
import { mancalaTable } from './mancala/index.ts';
import { miaTable } from './mia/index.ts';
import { riskTable } from './risk/index.ts';
import type { TableKind } from './table/index.ts';
import { yatzyTable } from './yatzy/index.ts';

export const TABLES: { readonly [K in GameId]: TableKind<TypesOf[K]> } = {
  risk: riskTable,
  farkle: farkleTable,
  yatzy: yatzyTable,
  mia: miaTable,
  mancala: mancalaTable,
};
