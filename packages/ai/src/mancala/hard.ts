import type { MancalaTypes } from '@parlor/core/mancala';
import type { BotKind } from '../bot-kind.ts';
import { searchingBot } from './search.ts';

export const hard: BotKind<MancalaTypes> = {
  name: 'hard',
  summary: 'Looks as far ahead as 50,000 positions take it',
  create: () => searchingBot({ depth: 40, positions: 50_000, luckDepth: 1 }),
};
