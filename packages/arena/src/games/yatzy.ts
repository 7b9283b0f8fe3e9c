import { yatzyBots, yatzyExpert } from '@parlor/ai/yatzy';
import { sum } from '@parlor/core';
import { BONUS, BOXES, gainOf, scoresIn, yatzy, type YatzyTypes } from '@parlor/core/yatzy';
import { yatzyCommentary, yatzyPosition } from '@parlor/observers/yatzy';
import * as z from 'zod';
import type { GameDefinition, Previews } from '../game-definition.ts';

const previews: Previews<YatzyTypes> = {
  fields: () => ({
    points: z.int().optional().describe('To fill a box: what the dice score in it'),
    bonus: z.int().optional().describe('Only if that earns the bonus: its points'),
  }),
  add(choice, { dice, sheets, mover }, { settings }) {
    const { action } = choice;
    if ('keep' in action || mover === null) return choice;
    const { points, bonus } = gainOf(sheets[mover], dice, action.score, settings);
    return bonus > 0 ? { action, points, bonus } : { action, points };
  },
};

export const yatzyDefinition: GameDefinition<YatzyTypes> = {
  ...yatzy,
  ...yatzyExpert,
  bots: yatzyBots,
  usualOpponents: ['greedy'],
  commentary: yatzyCommentary,
  position: yatzyPosition,
  previews,
  solitaire: {
    measure: 'final score',
    measured: 'total',
    bounds: () => [0, BONUS + sum(BOXES.map((box) => Math.max(...scoresIn(box))))],
    columns: [...BOXES, 'bonus', 'total'],
    rowOf: ({ sheets: [{ boxes, bonus, total }] }) => [...BOXES.map((box) => boxes[box] ?? 0), bonus, total],
  },
};
