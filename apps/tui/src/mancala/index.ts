import type { MancalaTypes } from '@parlor/core/mancala';
import type { TableKind } from '../table/index.ts';
import { Board } from './board.tsx';
import { beats } from './sowing.ts';

export const mancalaTable: TableKind<MancalaTypes> = {
  Board,
  beats,
  guide:
    'The board shows what the chosen move would do: 4→7 is a hole that has 4 stones and would have 7, and "ends" marks where the last stone would fall.',
  advice: ({ mode, opening }) =>
    mode === 'traditional' && opening === 'standard'
      ? 'The traditional game is solved: with four stones, the starter can win in the first turn. Against easy and above, try opening balanced or mode kalah.'
      : undefined,
};
