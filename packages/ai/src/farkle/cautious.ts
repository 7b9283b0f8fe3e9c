import { type FarkleTypes, scoringOf } from '@parlor/core/farkle';
import type { BotKind } from '../bot-kind.ts';
import { botPlaying, mayStop, standing } from './style.ts';

/** The mean loss to a farkle at which it banks, unless it leads. Far ahead it is half of this. */
const NERVE = 50;

export const cautious: BotKind<FarkleTypes> = {
  name: 'cautious',
  summary: 'Banks early, and earlier still when ahead',
  create: (terms) => {
    const { settings } = terms;
    const scoring = scoringOf(settings.combos);
    return botPlaying(terms, (view, keeps) => {
      const most = keeps[0];
      const meanLoss = scoring.farkleChance(most.diceLeft) * (view.turnTotal + most.points);
      const nerve = NERVE * (1 - Math.max(0, standing(view, settings)) / 2);
      return (meanLoss >= nerve && mayStop(view, most, settings) ? most.bank : most.roll).action;
    });
  },
};
