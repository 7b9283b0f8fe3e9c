import { type FarkleTypes, mayBank, scoringOf } from '@parlor/core/farkle';
import type { BotKind } from '../bot-kind.ts';
import { duelTable } from './duel-table.ts';
import { plannerOf } from './planner.ts';

export const master: BotKind<FarkleTypes> = {
  name: 'master',
  summary: 'Plays for the best chance to win; perfect with two players',
  tables: (settings) => [duelTable(settings)],
  create: ({ settings }, _seat, tables) => {
    const scoring = scoringOf(settings.combos);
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
