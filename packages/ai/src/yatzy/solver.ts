import { accept } from '@parlor/core';
import type { YatzyTypes } from '@parlor/core/yatzy';
import type { Solver } from '../expert.ts';
import { allBoxes } from './open-boxes.ts';
import { prospectsTable } from './prospects-table.ts';
import { Prospects } from './prospects.ts';

export const yatzySolver: Solver<YatzyTypes> = {
  measure: { name: 'the mean score' },
  table: (settings) => accept(prospectsTable(settings)),
  report: (settings, table) => {
    const value = new Prospects(settings, table).of(allBoxes(settings), 0);
    const jokers = settings.joker === 'none' ? 'no joker' : 'the joker';
    const lead = settings.sheet === 'yahtzee' ? `On the Yahtzee sheet with ${jokers}, in` : 'In';
    const terms = `${lead} ${settings.order} order, with the bonus at ${settings['bonus-at']}`;
    return { json: { value }, lines: [`${terms}, perfect play averages ${value.toFixed(6)} points.`] };
  },
};
