import { farkleBots, farkleExpert } from '@parlor/ai/farkle';
import { farkle, farklePad, type FarklePadTypes, type FarkleTypes, scoringOf } from '@parlor/core/farkle';
import { farkleCommentary, farklePadCommentary, farklePosition } from '@parlor/observers/farkle';
import * as z from 'zod';
import { type GameDefinition, padDefinition, type Previews, rounded } from '../game-definition.ts';

const previews: Previews<FarkleTypes> = {
  fields: () => ({
    points: z.int().describe('What the kept dice score'),
    diceLeft: z.int().optional().describe('To roll on: the dice of the next throw'),
    farkleChance: z.number().optional().describe('To roll on: the chance that it scores nothing'),
    score: z.int().optional().describe('To bank: your score after it'),
  }),
  add({ action }, { roll, scores, mover, turnTotal }, { settings }) {
    const scoring = scoringOf(settings);
    const keep = scoring.keepOf(roll, action.keep);
    if (keep === undefined) throw new Error('A choice keeps dice that do not score.');
    const { points, diceLeft } = keep;
    return action.then === 'bank'
      ? { action, points, score: scores[mover] + turnTotal + points }
      : { action, points, diceLeft, farkleChance: rounded(scoring.farkleChance(diceLeft)) };
  },
};

/** Its score pad tells of a move in the same way. */
const telling: Pick<GameDefinition<FarkleTypes>, 'position' | 'nameMove'> = {
  position: farklePosition,
  nameMove: ({ turn, turnTotal, roll }) => ({
    turn: `Turn ${turn}${turnTotal > 0 ? `, at ${turnTotal}` : ''}`,
    dice: roll.toSorted(),
  }),
};

export const farkleDefinition: GameDefinition<FarkleTypes> = {
  ...farkle,
  ...farkleExpert,
  bots: farkleBots,
  firstSettings: ['target', 'minimum', 'three-farkles', 'final-round', 'combos'],
  usualOpponents: ['cautious'],
  commentary: farkleCommentary,
  ...telling,
  previews,
  scorePad: {
    ...padDefinition<FarklePadTypes>(farklePad, farkleExpert.coach, farklePadCommentary),
    ...telling,
  },
  solitaire: {
    measure: 'turns to the target',
    measured: 'turns',
    bounds: ({ lastTurn }) => [1, lastTurn],
    columns: () => ['turns', 'score', 'finished'],
    rowOf: (_, { turns, scores }, finished) => [turns, scores[0], Number(finished)],
  },
};
