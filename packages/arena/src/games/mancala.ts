import { mancalaBots, mancalaExpert } from '@parlor/ai/mancala';
import { mancala, type MancalaTypes, outlookOf } from '@parlor/core/mancala';
import { mancalaCommentary, mancalaPosition } from '@parlor/observers/mancala';
import * as z from 'zod';
import type { GameDefinition, Previews } from '../game-definition.ts';

const previews: Previews<MancalaTypes> = {
  fields: () => ({
    points: z.int().describe('What you gain by the move. In arcade, all of these assume no special stone'),
    captures: z.int().describe('The stones that it captures, in kalah'),
    again: z.boolean().describe('You move again'),
    over: z.literal(true).optional().describe('Only if it ends the game'),
  }),
  add({ action }, view) {
    const { after, points, captures } = outlookOf(view, action);
    const previewed = { action, points, captures, again: after.freeMove };
    return after.toMove === null ? { ...previewed, over: true } : previewed;
  },
};

export const mancalaDefinition: GameDefinition<MancalaTypes> = {
  ...mancala,
  ...mancalaExpert,
  bots: mancalaBots,
  firstSettings: ['mode', 'stones', 'opening'],
  usualOpponents: ['greedy'],
  commentary: mancalaCommentary,
  position: mancalaPosition,
  nameMove: ({ turn, freeMove }) => ({ turn: `Turn ${turn}${freeMove ? ', free move' : ''}`, dice: [] }),
  previews,
};
