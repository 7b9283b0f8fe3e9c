import { riskBots, riskExpert } from '@parlor/ai/risk';
import {
  blitzOdds,
  holdingNamed,
  MOST_EXACT_ARMIES,
  risk,
  riskOrders,
  type RiskTypes,
  setValue,
} from '@parlor/core/risk';
import { riskCommentary, riskPosition } from '@parlor/observers/risk';
import * as z from 'zod';
import { type GameDefinition, type Previews, rounded } from '../game-definition.ts';
import { gaugeContinents } from '../risk/gauge.ts';

const previews: Previews<RiskTypes> = {
  fields: () => ({
    conquer: z
      .number()
      .optional()
      .describe(
        `To attack: the chance to win if both throw the most dice to the end. An estimate past ${MOST_EXACT_ARMIES} armies`,
      ),
    survivors: z
      .int()
      .optional()
      .describe('To attack, from a chance of 1%: about how many armies a win leaves, with the one at home'),
    armies: z.int().optional().describe('To exchange: the armies that the set gives to place'),
  }),
  add(choice, view, { board, settings }) {
    const { action, range } = choice;
    if (action.type === 'exchange')
      return { action, armies: setValue(action.cards, settings, view.setsExchanged) };
    if (action.type !== 'attack') return choice;
    const { armies } = holdingNamed(view, board, action.from);
    const { conquer, survivors } = blitzOdds(armies, 1, holdingNamed(view, board, action.to).armies);
    return { action, range, conquer: rounded(conquer), survivors };
  },
};

export const riskDefinition: GameDefinition<RiskTypes> = {
  ...risk,
  ...riskExpert,
  bots: riskBots,
  firstSettings: ['cards', 'wilds', 'fortify', 'move-in'],
  usualOpponents: ['easy', 'medium', 'easy'],
  commentary: riskCommentary,
  position: riskPosition,
  nameMove: ({ turn, phase }) => ({
    turn: ['claim', 'opening', 'capital'].includes(phase) ? 'Set-up' : `Turn ${turn}`,
    dice: [],
  }),
  previews,
  orders: riskOrders,
  gauge: gaugeContinents,
};
