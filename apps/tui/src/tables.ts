import type { GameDefinition } from '@parlor/arena';
import { farkleTable } from './farkle/index.ts';
import { generalTable } from './general/index.ts';
import { mancalaTable } from './mancala/index.ts';
import { miaTable } from './mia/index.ts';
import { riskTable } from './risk/index.ts';
import type { TableKind } from './table/index.ts';
import { yatzyTable } from './yatzy/index.ts';

const TABLES: Readonly<Record<string, TableKind>> = {
  risk: riskTable,
  farkle: farkleTable,
  yatzy: yatzyTable,
  mia: miaTable,
  mancala: mancalaTable,
};

export const tableKindOf = (game: GameDefinition): TableKind =>
  Object.hasOwn(TABLES, game.name) ? TABLES[game.name] : generalTable(game);
