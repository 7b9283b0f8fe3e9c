import type { YatzyTypes } from '@parlor/core/yatzy';
import type { TableKind } from '../table/index.ts';
import { YatzyBoard } from './board.tsx';
import { beats } from './scene.ts';

export const yatzyTable: TableKind<YatzyTypes> = {
  Board: YatzyBoard,
  usualOpponents: ['greedy'],
  beats,
  advice: (settings) =>
    settings.order === 'forced' && settings['bonus-at'] === 63
      ? 'In forced order a bonus at 63 is rare; 42 is usual.'
      : undefined,
};
