import { miaBots, miaExpert } from '@parlor/ai/mia';
import { chanceOfAtLeast, diceOf, isHigher, lowestAbove, mia, type MiaTypes, spoken } from '@parlor/core/mia';
import { miaCommentary, miaPosition } from '@parlor/observers/mia';
import * as z from 'zod';
import { type GameDefinition, type Previews, rounded } from '../game-definition.ts';

const previews: Previews<MiaTypes> = {
  fields: () => ({
    rollsBelow: z.number().optional().describe('To check: the share of all rolls that are below `standing`'),
    rollsAbove: z.number().optional().describe('To roll: the share of all rolls that beat `standing`'),
    tooLow: z.literal(true).optional().describe('Only for an announcement that does not beat `standing`'),
    holds: z
      .number()
      .optional()
      .describe('For any other: the chance that your roll is at least that. After a look it is 1 or 0'),
  }),
  add(choice, { standing, roll }) {
    const { action } = choice;
    if ('announce' in action) {
      const value = action.announce;
      if (!isHigher(value, standing)) return { action, tooLow: true };
      return {
        action,
        holds: roll === null ? rounded(chanceOfAtLeast(value)) : Number(!isHigher(value, roll)),
      };
    }
    if ('roll' in action) return { action, rollsAbove: rounded(chanceOfAtLeast(lowestAbove(standing))) };
    return 'check' in action && standing !== null
      ? { action, rollsBelow: rounded(1 - chanceOfAtLeast(standing)) }
      : choice;
  },
};

export const miaDefinition: GameDefinition<MiaTypes> = {
  ...mia,
  ...miaExpert,
  bots: miaBots,
  firstSettings: ['points', 'rounds'],
  usualOpponents: ['sceptic', 'bluffer'],
  commentary: miaCommentary,
  position: miaPosition,
  nameMove: ({ round, standing, roll }) => ({
    turn: `Round ${round}${standing === null ? '' : `, after ${spoken(standing)}`}`,
    dice: roll === null ? [] : diceOf(roll),
  }),
  previews,
};
