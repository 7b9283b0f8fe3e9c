import { type FarkleTypes, penaltyAtStake } from '@parlor/core/farkle';
import type { BotKind } from '../bot-kind.ts';
import { botPlaying, mayStop } from './style.ts';
import { turnValuesOf } from './turn-values.ts';

export const greedy: BotKind<FarkleTypes> = {
  name: 'greedy',
  summary: 'Makes the most points a turn, on average, whoever leads',
  create: (terms) => {
    const { settings } = terms;
    const usualValues = turnValuesOf(settings);
    return botPlaying(terms, (view, keeps) => {
      const penalty = penaltyAtStake(view, settings);
      const values = penalty === 0 ? usualValues : turnValuesOf(settings, penalty);
      const most = keeps[0];
      let choice = most.bank;
      let best = mayStop(view, most, settings) ? view.turnTotal + most.points : -Infinity;
      for (const keep of keeps) {
        const value = values.ofThrowing(view.turnTotal + keep.points, keep.diceLeft);
        if (value <= best) continue;
        best = value;
        choice = keep.roll;
      }
      return choice.action;
    });
  },
};
