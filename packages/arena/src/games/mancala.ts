import { mancalaBots, mancalaExpert } from '@parlor/ai/mancala';
import { mancala, type MancalaTypes } from '@parlor/core/mancala';
import { mancalaCommentary } from '@parlor/observers/mancala';
import type { GameDefinition } from '../game-definition.ts';

export const mancalaDefinition: GameDefinition<MancalaTypes> = {
  ...mancala,
  ...mancalaExpert,
  bots: mancalaBots,
  usualOpponents: ['greedy'],
  commentary: mancalaCommentary,
};
