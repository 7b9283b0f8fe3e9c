import {
  DICE,
  type FarkleTypes,
  type Keep,
  leastBankOf,
  mayBank,
  penaltyAtStake,
  scoringOf,
} from '@parlor/core/farkle';
import type { BotKind } from '../bot-kind.ts';
import { duelTable } from './duel-table.ts';
import { plannerOf } from './planner.ts';
import { botPlaying, mayStop, standing } from './style.ts';
import { turnValuesOf } from './turn-values.ts';

export const randomBot: BotKind<FarkleTypes> = {
  name: 'random',
  summary: 'Keeps, throws and banks by chance',
  create: ({ settings }) => {
    const scoring = scoringOf(settings);
    return {
      decide: (view, random) => {
        // The most points come first, and so do the keeps that it may stop with. Those count twice.
        const keeps = scoring.keepsOf(view.roll);
        let stops = 0;
        while (stops < keeps.length && mayStop(view, keeps[stops], settings)) stops++;
        const drawn = random.below(keeps.length + stops);
        if (drawn >= 2 * stops) return keeps[drawn - stops].roll.action;
        const keep = keeps[drawn >> 1];
        return (drawn % 2 === 0 ? keep.roll : keep.bank).action;
      },
    };
  },
};

export const easy: BotKind<FarkleTypes> = {
  name: 'easy',
  summary: 'Keeps all that scores, and banks as soon as it may',
  create: (terms) =>
    botPlaying(terms, (view, [most]) => (mayStop(view, most, terms.settings) ? most.bank : most.roll).action),
};

/** The mean loss to a farkle at which it banks, unless it leads. Far ahead it is half of this. */
const CAUTIOUS_NERVE = 50;

export const cautious: BotKind<FarkleTypes> = {
  name: 'cautious',
  summary: 'Banks early, and earlier still when ahead',
  create: (terms) => {
    const { settings } = terms;
    const scoring = scoringOf(settings);
    return botPlaying(terms, (view, keeps) => {
      const most = keeps[0];
      const meanLoss = scoring.farkleChance(most.diceLeft) * (view.turnTotal + most.points);
      const nerve = CAUTIOUS_NERVE * (1 - Math.max(0, standing(view, settings)) / 2);
      return (meanLoss >= nerve && mayStop(view, most, settings) ? most.bank : most.roll).action;
    });
  },
};

/** The mean loss to a farkle at which it banks, unless it trails. Far behind it is twice this. */
const AGGRESSIVE_NERVE = 180;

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
    const scoring = scoringOf(settings);
    return botPlaying(terms, (view, keeps) => {
      const most = keeps[0];
      const lean = leanest(keeps);
      const meanLoss = scoring.farkleChance(lean.diceLeft) * (view.turnTotal + most.points);
      const nerve = AGGRESSIVE_NERVE * (1 - Math.min(0, standing(view, settings)));
      return (meanLoss >= nerve && mayStop(view, most, settings) ? most.bank : lean.roll).action;
    });
  },
};

export const greedy: BotKind<FarkleTypes> = {
  name: 'greedy',
  summary: 'Makes the most points a turn, on average, whoever leads',
  create: (terms) => {
    const { settings } = terms;
    const usualValues = turnValuesOf(settings);
    return botPlaying(terms, (view, keeps) => {
      const penalty = penaltyAtStake(view, settings);
      const least = leastBankOf(view, view.mover, settings);
      const isUsual = penalty === 0 && least === settings.minimum;
      const values = isUsual ? usualValues : turnValuesOf(settings, least, penalty);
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

export const master: BotKind<FarkleTypes> = {
  name: 'master',
  summary: 'Plays for the best chance to win; perfect with two players',
  tables: (settings) => [duelTable(settings)],
  create: ({ settings }, _seat, tables) => {
    const scoring = scoringOf(settings);
    const planner = plannerOf(settings, tables);
    return {
      decide: (view) => {
        const { ofBanking, ofThrowing } = planner.prospects(view);
        const keeps = scoring.keepsOf(view.roll);
        let choice = keeps[0].roll;
        let best = -Infinity;
        // This is the coach's first choice, without the cost of wording every option.
        // Of equal moves it takes the first: the most points, and banking before throwing.
        for (const keep of keeps) {
          const banking = mayBank(view, keep, settings) ? ofBanking(keep) : -Infinity;
          const value = Math.max(banking, ofThrowing(keep));
          if (value <= best) continue;
          best = value;
          choice = value === banking ? keep.bank : keep.roll;
        }
        return choice.action;
      },
    };
  },
};
