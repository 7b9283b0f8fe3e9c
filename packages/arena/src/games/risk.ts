import { riskBots, riskExpert } from '@parlor/ai/risk';
import { risk, type RiskTypes } from '@parlor/core/risk';
import { riskCommentary } from '@parlor/observers/risk';
import type { GameDefinition } from '../game-definition.ts';

export const riskDefinition: GameDefinition<RiskTypes> = {
  ...risk,
  ...riskExpert,
  bots: riskBots,
  usualOpponents: ['easy', 'medium', 'easy'],
  commentary: riskCommentary,
};
