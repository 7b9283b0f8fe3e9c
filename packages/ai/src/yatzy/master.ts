import { throwOf, type YatzyTypes } from '@parlor/core/yatzy';
import type { BotKind } from '../bot-kind.ts';
import { setOf } from './open-boxes.ts';
import { Planner } from './planner.ts';
import { prospectsFrom, prospectsTable } from './prospects-table.ts';

export const master: BotKind<YatzyTypes> = {
  name: 'master',
  summary: 'Plays perfectly for the highest average score',
  tables: (settings) => [prospectsTable(settings)],
  create: ({ settings }, seat, tables) => {
    const planner = new Planner(prospectsFrom(tables, settings));
    return {
      decide: ({ sheets, dice, throwsLeft }) => {
        const { open, upper } = sheets[seat];
        return planner.plan(setOf(open), upper).bestAction(throwOf(dice).index, throwsLeft);
      },
    };
  },
};
