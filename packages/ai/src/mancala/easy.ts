import type { MancalaTypes } from '@parlor/core/mancala';
import type { BotKind } from '../bot-kind.ts';
import { searchingBot } from './search.ts';

export const easy: BotKind<MancalaTypes> = {
  name: 'easy',
  summary: 'Looks two moves ahead',
  create: () => searchingBot({ depth: 2, positions: Infinity, luckDepth: 0 }),
};
