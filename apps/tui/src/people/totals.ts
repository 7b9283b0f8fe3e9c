import type { Totals } from '@parlor/persistence';
import { fit } from '../canvas/index.ts';
import { spellPercentage } from '../stored/index.ts';

const columns = (cells: readonly (string | number)[]): string =>
  cells.map((cell) => fit(cell, 7, 'right')).join('');

export const TOTALS_HEADING = columns(['win %', 'wins', 'losses', 'draws']);

export const spellTotals = ({ winPercentage, wins, losses, draws }: Totals): string =>
  columns([spellPercentage(winPercentage), wins, losses, draws]);
