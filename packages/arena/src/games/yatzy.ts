import { yatzyBots, yatzyExpert } from '@parlor/ai/yatzy';
import { sum } from '@parlor/core';
import { BONUS, BOXES, scoresIn, yatzy, type YatzyTypes } from '@parlor/core/yatzy';
import { yatzyCommentary } from '@parlor/observers/yatzy';
import type { GameDefinition } from '../game-definition.ts';

export const yatzyDefinition: GameDefinition<YatzyTypes> = {
  ...yatzy,
  ...yatzyExpert,
  bots: yatzyBots,
  usualOpponents: ['greedy'],
  commentary: yatzyCommentary,
  solitaire: {
    measure: 'final score',
    measured: 'total',
    bounds: () => [0, BONUS + sum(BOXES.map((box) => Math.max(...scoresIn(box))))],
    columns: [...BOXES, 'bonus', 'total'],
    rowOf: ({ sheets: [{ boxes, bonus, total }] }) => [...BOXES.map((box) => boxes[box] ?? 0), bonus, total],
  },
};
