import { yatzyBots, yatzyExpert } from '@parlor/ai/yatzy';
import { sum } from '@parlor/core';
import {
  gainOf,
  hasJokers,
  sheetKindOf,
  THROWS_A_TURN,
  YAHTZEE_BONUS,
  yatzy,
  yatzyPad,
  type YatzyPadTypes,
  type YatzySettings,
  type YatzyTypes,
} from '@parlor/core/yatzy';
import { yatzyCommentary, yatzyPadCommentary, yatzyPosition } from '@parlor/observers/yatzy';
import * as z from 'zod';
import { type GameDefinition, padDefinition, type Previews } from '../game-definition.ts';

const previews: Previews<YatzyTypes> = {
  fields: () => ({
    points: z.int().optional().describe('To fill a box: what the dice score in it'),
    bonus: z.int().optional().describe('Only if that earns the bonus: its points'),
    yahtzeeBonus: z
      .int()
      .optional()
      .describe('Only if the dice are a joker that earns a Yahtzee bonus: its points'),
  }),
  add(choice, { dice, sheets, mover }, { settings }) {
    const { action } = choice;
    if ('keep' in action || mover === null) return choice;
    const { points, bonus, yahtzeeBonus } = gainOf(sheets[mover], dice, action.score, settings);
    const preview = bonus > 0 ? { action, points, bonus } : { action, points };
    return yahtzeeBonus > 0 ? { ...preview, yahtzeeBonus } : preview;
  },
};

function highestTotal(settings: YatzySettings): number {
  const kind = sheetKindOf(settings);
  const jokers = hasJokers(settings) ? kind.boxes.length - 1 : 0;
  return kind.bonus + jokers * YAHTZEE_BONUS + sum(kind.boxes.map((box) => Math.max(...kind.scoresIn(box))));
}

/** Its score pad tells of a move in the same way. */
const telling: Pick<GameDefinition<YatzyTypes>, 'position' | 'nameMove'> = {
  position: yatzyPosition,
  nameMove: ({ turn, dice, throwsLeft }) => ({
    turn: `Turn ${turn}, throw ${THROWS_A_TURN - throwsLeft}`,
    dice,
  }),
};

export const yatzyDefinition: GameDefinition<YatzyTypes> = {
  ...yatzy,
  ...yatzyExpert,
  bots: yatzyBots,
  firstSettings: ['order', 'bonus-at'],
  usualOpponents: ['greedy'],
  commentary: yatzyCommentary,
  ...telling,
  previews,
  scorePad: {
    ...padDefinition<YatzyPadTypes>(yatzyPad, yatzyExpert.coach, yatzyPadCommentary),
    ...telling,
  },
  solitaire: {
    measure: 'final score',
    measured: 'total',
    bounds: (_, settings) => [0, highestTotal(settings)],
    columns: (settings) => [
      ...sheetKindOf(settings).boxes,
      'bonus',
      ...(settings.sheet === 'yahtzee' ? ['yahtzee-bonus'] : []),
      'total',
    ],
    rowOf: ({ sheets: [{ boxes, bonus, yahtzeeBonus, total }] }) => [
      ...Object.values(boxes).map((points) => points ?? 0),
      bonus,
      ...(yahtzeeBonus === undefined ? [] : [yahtzeeBonus]),
      total,
    ],
  },
};
