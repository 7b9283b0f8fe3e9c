import type { BoardKind } from '../table/index.ts';
import { Board } from './board.tsx';
import './general.css';

export const board: BoardKind = {
  Board,
  beats: (_, byPerson) => (byPerson ? 0 : 1),
  guide:
    'The board shows what you may know of the game, and the log what has happened. On a keyboard, the digits pick among a few moves.',
};
