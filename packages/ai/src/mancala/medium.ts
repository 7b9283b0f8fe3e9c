import type { MancalaTypes } from '@parlor/core/mancala';
import type { BotKind } from '../bot-kind.ts';
import { searchingBot } from './search.ts';

export const medium: BotKind<MancalaTypes> = {
  name: 'medium',
  summary: 'Looks four moves ahead, and allows for special stones',
  create: () => searchingBot({ depth: 4, positions: 20_000, luckDepth: 1 }),
};
