import { farkleBots, farkleExpert } from '@parlor/ai/farkle';
import { farkle, type FarkleTypes } from '@parlor/core/farkle';
import { farkleCommentary } from '@parlor/observers/farkle';
import type { GameDefinition } from '../game-definition.ts';

export const farkleDefinition: GameDefinition<FarkleTypes> = {
  ...farkle,
  ...farkleExpert,
  bots: farkleBots,
  usualOpponents: ['cautious'],
  commentary: farkleCommentary,
  solitaire: {
    measure: 'turns to the target',
    measured: 'turns',
    bounds: ({ lastTurn }) => [1, lastTurn],
    columns: ['turns', 'score', 'finished'],
    rowOf: (_, { turns, scores }, finished) => [turns, scores[0], Number(finished)],
  },
};
