import type { MancalaTypes } from '@parlor/core/mancala';
import type { TableTraits } from '../common/index.ts';
import { beats } from './sowing.ts';

export * from './preview.ts';
export * from './scene.ts';
export * from './sowing.ts';

export const mancalaTraits: TableTraits<MancalaTypes> = {
  beats,
  advice: ({ mode, opening }) =>
    mode === 'traditional' && opening === 'standard'
      ? 'The traditional game is solved: with four stones, the starter can win in the first turn. Against easy and above, try opening balanced or mode kalah.'
      : undefined,
};
