import { accept, percent, refuse } from '@parlor/core';
import type { FarkleTypes } from '@parlor/core/farkle';
import type { Solver } from '../expert.ts';
import { duelTable } from './duel-table.ts';

export const farkleSolver: Solver<FarkleTypes> = {
  measure: { name: "the first player's chance", even: 0.5 },
  table: (settings) =>
    settings['three-farkles'] === 'on'
      ? refuse(
          'Farkle is not solved with three-farkles=on: there the master and the coach estimate from the game without it. Leave that setting out.',
        )
      : accept(duelTable(settings)),
  report: ({ target }, [value]) => ({
    json: { value },
    lines: [`Two perfect players race to ${target}: the first wins ${percent(value, 4)} of their games.`],
  }),
};
