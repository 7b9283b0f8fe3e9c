import { farkleBoard, farklePadBoard } from './farkle/index.ts';
import { generalBoard, type NamedGame } from './general/index.ts';
import { mancalaBoard } from './mancala/index.ts';
import { miaBoard } from './mia/index.ts';
import { riskBoard } from './risk/index.ts';
import type { BoardKind } from './table/index.ts';
import { yatzyBoard, yatzyPadBoard } from './yatzy/index.ts';

const BOARDS: Readonly<Record<string, BoardKind>> = {
  risk: riskBoard,
  farkle: farkleBoard,
  yatzy: yatzyBoard,
  'farkle+pad': farklePadBoard,
  'yatzy+pad': yatzyPadBoard,
  mia: miaBoard,
  mancala: mancalaBoard,
};

export const boardKindOf = (game: NamedGame): BoardKind =>
  Object.hasOwn(BOARDS, game.name) ? BOARDS[game.name] : generalBoard(game);
