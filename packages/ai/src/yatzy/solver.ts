import { accept } from '@parlor/core';
import type { YatzyTypes } from '@parlor/core/yatzy';
import type { Solver } from '../expert.ts';
import { ALL_BOXES } from './open-boxes.ts';
import { prospectsTable } from './prospects-table.ts';
import { Prospects } from './prospects.ts';

export const yatzySolver: Solver<YatzyTypes> = {
  measure: { name: 'the mean score' },
  table: (settings) => accept(prospectsTable(settings)),
  report: (settings, table) => {
    const value = new Prospects(settings, table).of(ALL_BOXES, 0);
    const terms = `In ${settings.order} order, with the bonus at ${settings['bonus-at']}`;
    return { json: { value }, lines: [`${terms}, perfect play averages ${value.toFixed(6)} points.`] };
  },
};
