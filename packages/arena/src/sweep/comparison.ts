// Which cell is the fairest and which the shortest, as far as the games show it.
import { counted, type Game, grouped, listed, type SettingValues, sum } from '@parlor/core';
import { type Interval, type Share, widened } from '../statistics/index.ts';
import {
  FEW_GAMES,
  spellFigure,
  spellMeanInterval,
  spellShare,
  spellShareInterval,
} from '../tournament/index.ts';
import { shortened, spellValues } from './grid.ts';
import type { PlayedCell, SweepSummary, TableCell } from './summary.ts';

const MOST_NAMED = 3;

export const isTableCell = (cell: PlayedCell): cell is TableCell => 'bySeat' in cell;

/**
 * A seat's distance from an even share, as a part of that share, so that tables of any size compare. Luck has more
 * chances to make one of many seats look uneven, so the low end allows for them. `among` is as for `widened`.
 */
export function imbalanceOf(
  bySeat: readonly Share[],
  among = 1,
): Pick<TableCell, 'imbalance' | 'imbalanceInterval'> {
  const seats = bySeat.length;
  const offset = (share: number): number => seats * share - 1;
  const reach = (looks: number): Interval[] =>
    bySeat.map(({ share, shareInterval }) => {
      const [low, high] = widened(share, shareInterval, looks);
      return [offset(Math.max(0, low)), offset(Math.min(1, high))];
    });
  // With two seats, one's share follows from the other's, so they count as one comparison.
  const least = reach(seats === 2 ? among : among * seats).map(([low, high]) => Math.max(0, low, -high));
  const most = reach(among).map(([low, high]) => Math.max(-low, high));
  return {
    imbalance: Math.max(...bySeat.map(({ games, share }) => (games === 0 ? 0 : Math.abs(offset(share))))),
    imbalanceInterval: [Math.max(...least), Math.max(...most)],
  };
}

const isForfeited = ({ forfeits, games }: PlayedCell): boolean => games > 0 && 2 * forfeits >= games;

/** As in a tournament, games that drew on chance are fresh evidence even if they came out alike. */
const onlyRepeats = (cell: PlayedCell): boolean =>
  isTableCell(cell) && cell.repeatedGames > 0 && cell.distinctGames < FEW_GAMES;

/** Whether its games are evidence on the rules. */
export const isComparable = (cell: PlayedCell): boolean =>
  cell.games >= FEW_GAMES && !onlyRepeats(cell) && !isForfeited(cell);

/**
 * The cells that no other is shown to lie below. Of n cells, each interval may miss on a given side once in 20n
 * times. Then the truly lowest is left out at most once in 20, however the shared seeds tie the cells together.
 */
function mayBeLowest<Cell>(
  cells: readonly Cell[],
  intervalOf: (cell: Cell, among: number) => Interval,
): Cell[] {
  const intervals = cells.map((cell) => intervalOf(cell, Math.max(1, cells.length / 2)));
  const ceiling = Math.min(...intervals.map(([, high]) => high));
  return cells.filter((_, index) => intervals[index][0] <= ceiling);
}

/** A figure by which the cells are compared. */
interface Quality<Cell> {
  readonly most: string;
  readonly more: string;
  readonly intervalOf: (cell: Cell, among: number) => Interval;
  readonly spell: (cell: Cell) => string;
}

const FAIRNESS: Quality<TableCell> = {
  most: 'fairest',
  more: 'fairer',
  intervalOf: ({ bySeat }, among) => imbalanceOf(bySeat, among).imbalanceInterval,
  spell: ({ imbalance, imbalanceInterval }) =>
    `an imbalance of ${spellShare(imbalance)} (${spellShareInterval(imbalanceInterval)})`,
};

const brevity = ({ turnUnit }: Game): Quality<PlayedCell> => ({
  most: 'shortest',
  more: 'shorter',
  intervalOf: ({ turns: { mean, meanInterval } }, among) =>
    meanInterval ? widened(mean, meanInterval, among) : [0, Infinity],
  spell: ({ turns }) => `${spellFigure(turns.mean)} ${turnUnit}s (${spellMeanInterval(turns)})`,
});

/** Nothing is said of one cell alone. */
function judge<Cell extends PlayedCell>(
  game: Game,
  cells: readonly Cell[],
  { most, more, intervalOf, spell }: Quality<Cell>,
  where = '',
): { best: SettingValues[]; words: string[] } {
  if (cells.length < 2) return { best: [], words: [] };
  const lowest = mayBeLowest(cells, intervalOf);
  const names = lowest.map(({ values }) => spellValues(shortened(game, values)));
  const verdict = (): string => {
    if (lowest.length === 1) return `The ${most}${where} is ${names[0]}, with ${spell(lowest[0])}.`;
    if (lowest.length === cells.length) return `The games show no cell${where} to be ${more} than another.`;
    const which =
      lowest.length > MOST_NAMED ? `one of the ${lowest.length} cells marked *` : listed(names, 'or');
    return `The ${most}${where} is ${which}; the games do not show which.`;
  };
  return { best: lowest.map(({ values }) => values), words: [verdict()] };
}

/** What a reader must know before trusting the verdicts. `remedy` says how to make repeated games differ. */
function cautions(cells: readonly PlayedCell[], remedy: string): string[] {
  const note = (applies: (cell: PlayedCell) => boolean, words: (where: string) => string): string[] => {
    const count = cells.filter(applies).length;
    return count === 0 ? [] : [words(count === cells.length ? 'every cell' : counted(count, 'cell'))];
  };
  const total = (count: (cell: PlayedCell) => number): string => grouped(sum(cells.map(count)));
  return [
    ...note(
      (cell) => onlyRepeats(cell) && !isForfeited(cell),
      (where) => `No verdict on ${where}: the games repeat, since they use no luck or too little. ${remedy}`,
    ),
    ...note(
      (cell) => cell.games < FEW_GAMES && !onlyRepeats(cell) && !isForfeited(cell),
      (where) => `No verdict on ${where}: it takes ${FEW_GAMES} games or more.`,
    ),
    ...note(isForfeited, (where) => `No verdict on ${where}: forfeits decided half of the games or more.`),
    ...note(
      (cell) => cell.forfeits > 0 && !isForfeited(cell),
      (where) => `In ${where} some games were forfeited, and count as they ended.`,
    ),
    ...note(
      ({ cutOff }) => cutOff > 0,
      (where) =>
        `In ${where} the limit on turns ended games (${total(({ cutOff }) => cutOff)} in all), which makes them look shorter.`,
    ),
    ...note(
      ({ draws, games }) => 2 * draws > games,
      (where) => `In ${where} most games were drawn, which makes the seats look even.`,
    ),
  ];
}

export function compareCells(
  game: Game,
  cells: readonly PlayedCell[],
  remedy: string,
): Pick<SweepSummary, 'fairest' | 'shortest' | 'conclusion'> {
  const comparable = cells.filter(isComparable);
  const rest = comparable.length < cells.length ? ' of those compared' : '';
  const fairness = judge(game, comparable.filter(isTableCell), FAIRNESS, rest);
  const sizes = [...new Set(cells.map(({ seats }) => seats))];
  const lengths = sizes.map((seats) => ({
    seats,
    ...judge(
      game,
      comparable.filter((cell) => cell.seats === seats),
      brevity(game),
      sizes.length > 1 ? `${rest} at ${counted(seats, 'seat')}` : rest,
    ),
  }));
  const words = [
    ...fairness.words,
    ...lengths.flatMap((length) => length.words),
    ...(sizes.length > 1 ? ['Lengths are not compared between tables of different sizes.'] : []),
    ...cautions(cells, remedy),
  ];
  return {
    conclusion: words.join('\n') || 'There is no other cell to compare with.',
    fairest: fairness.best,
    shortest: lengths.flatMap(({ seats, best }) => (best.length > 0 ? { seats, cells: best } : [])),
  };
}
