import { grouped } from '@parlor/core';
import type { GameDefinition } from '../game-definition.ts';
import { spellShare } from '../tournament/wording.ts';
import type { Bin } from './distribution.ts';
import type { SimulationSummary } from './tally.ts';

export const spellMean = (mean: number): string => mean.toFixed(2);

export const spellBin = ({ from, to }: Bin): string => (from === to ? String(from) : `${from}–${to}`);

export const spellGames = (count: number): string => `${grouped(count)} ${count === 1 ? 'game' : 'games'}`;

/** "Final score". */
export const measureTitle = ({ measure }: SimulationSummary): string =>
  measure[0].toUpperCase() + measure.slice(1);

export function labelledFigures(summary: SimulationSummary): [label: string, value: string][] {
  if (summary.mean === null) return [];
  const { mean, meanInterval, deviation, min, median, max } = summary;
  return [
    ['mean', spellMean(mean)],
    ['95% interval', meanInterval.map(spellMean).join('–')],
    ['deviation', spellMean(deviation)],
    ['median', String(median)],
    ['range', `${min}–${max}`],
  ];
}

/** Not where the figures are of the turns already, and of every game. */
export const tellsLength = (
  { solitaire }: GameDefinition,
  { count, unfinished }: SimulationSummary,
): boolean => count > 0 && (solitaire?.measured !== 'turns' || unfinished > 0);

/** Undefined when every game was finished. */
export function unfinishedNote({ unfinished, forfeited, count }: SimulationSummary): string | undefined {
  if (unfinished === 0) return undefined;
  const forfeits = forfeited > 0 ? ` The bot forfeited ${spellGames(forfeited)}.` : '';
  if (unfinished === count)
    return forfeits ? `No game was finished.${forfeits}` : 'No game was finished within the limit on turns.';
  return `Unfinished, and left out of these figures: ${spellGames(unfinished)} (${spellShare(unfinished / count)}).${forfeits}`;
}
