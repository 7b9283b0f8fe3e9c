import { DICE, type FarkleTypes, type Keep, scoringOf } from '@parlor/core/farkle';
import type { BotKind } from '../bot-kind.ts';
import { botPlaying, mayStop, standing } from './style.ts';

/** The mean loss to a farkle at which it banks, unless it trails. Far behind it is twice this. */
const NERVE = 180;

const pointsPerDie = ({ points, dice }: Keep): number => points / dice.length;

/** A bonus roll if there is one; else the most points a die, with the fewest dice. */
function leanest(keeps: readonly Keep[]): Keep {
  if (keeps[0].diceLeft === DICE) return keeps[0];
  return keeps.reduce((best, keep) => (pointsPerDie(keep) >= pointsPerDie(best) ? keep : best));
}

export const aggressive: BotKind<FarkleTypes> = {
  name: 'aggressive',
  summary: 'Keeps few dice and throws on, the more so when behind',
  create: (terms) => {
    const { settings } = terms;
    const scoring = scoringOf(settings.combos);
    return botPlaying(terms, (view, keeps) => {
      const most = keeps[0];
      const lean = leanest(keeps);
      const meanLoss = scoring.farkleChance(lean.diceLeft) * (view.turnTotal + most.points);
      const nerve = NERVE * (1 - Math.min(0, standing(view, settings)));
      return (meanLoss >= nerve && mayStop(view, most, settings) ? most.bank : lean.roll).action;
    });
  },
};
