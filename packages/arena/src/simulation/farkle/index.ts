import type { FarkleTypes } from '@parlor/core/farkle';
import type { Solitaire } from '../solitaire.ts';

export const farkleSolitaire: Solitaire<FarkleTypes> = {
  measure: 'turns to the target',
  measured: 'turns',
  bounds: ({ lastTurn }) => [1, lastTurn],
  columns: ['turns', 'score', 'finished'],
  rowOf: (_, { turns, scores }, finished) => [turns, scores[0], Number(finished)],
};
