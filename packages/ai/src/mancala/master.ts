import type { MancalaTypes } from '@parlor/core/mancala';
import type { BotKind } from '../bot-kind.ts';
import { endingsFor, endingsFrom } from './endings.ts';
import { movesInOrder } from './search.ts';
import { bestAction, type Effort } from './valuation.ts';

const EFFORT: Effort = { proof: 400_000, lookahead: 500_000, expectimax: 400_000 };

export const master: BotKind<MancalaTypes> = {
  name: 'master',
  summary: 'Plays perfectly once it can solve the position, and searches till then',
  tables: endingsFor,
  create: ({ settings }, _, tables) => {
    const endings = endingsFrom(tables, settings);
    return { decide: (view, random) => bestAction(view, movesInOrder(view, random), endings, EFFORT) };
  },
};
