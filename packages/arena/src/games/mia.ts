import { miaBots, miaExpert } from '@parlor/ai/mia';
import { mia, type MiaTypes } from '@parlor/core/mia';
import { miaCommentary } from '@parlor/observers/mia';
import type { GameDefinition } from '../game-definition.ts';

export const miaDefinition: GameDefinition<MiaTypes> = {
  ...mia,
  ...miaExpert,
  bots: miaBots,
  usualOpponents: ['sceptic', 'bluffer'],
  commentary: miaCommentary,
};
