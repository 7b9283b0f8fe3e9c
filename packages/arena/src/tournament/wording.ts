import { type Game, grouped, listed, percent } from '@parlor/core';
import {
  ELO_LIMIT,
  FEWEST_RATED_BLOCKS,
  type Interval,
  type Length,
  type Mean,
} from '../statistics/index.ts';
import type { Standing, Summary } from './summary.ts';

/** Thirds of a win, added in another order, may differ by so much. */
const ROUNDING = 1e-12;

export const NO_RATINGS = `Ratings are left out: they need ${FEWEST_RATED_BLOCKS} whole blocks of different games for each player.`;

export const whyUnrated = ({ gauntlet }: Summary): string =>
  gauntlet
    ? `Each entry played only against ${listed(gauntlet)}, with the same dice. Entries did not meet, so there are no ratings.`
    : NO_RATINGS;

/** By share, from 1. Equals have the same rank, and one who has played no game has none. */
export function ranksOf({ standings }: Summary): Map<string, number> {
  const played = standings.filter(({ games }) => games > 0);
  return new Map(
    played.map(({ player, share }) => [
      player,
      1 + played.findIndex((first) => first.share - share < ROUNDING),
    ]),
  );
}

export const spellShare = (share: number): string => percent(share, 1);

export const spellShareInterval = ([low, high]: Interval): string =>
  `${(low * 100).toFixed(1)}–${spellShare(high)}`;

/** With its sign. `limit` stands for no bound. */
export function spellElo(elo: number, limit = ELO_LIMIT): string {
  const size = Math.round(Math.abs(elo));
  return size === 0 ? '0' : `${elo < 0 ? '-' : '+'}${size >= limit ? '∞' : size}`;
}

export const spellEloInterval = ([low, high]: Interval, limit = ELO_LIMIT): string =>
  `${spellElo(low, limit)} to ${spellElo(high, limit)}`;

/** Whole from 1,000 on, with one decimal from 10, and else with two. `beside` gives the size to go by. */
export function spellFigure(value: number, beside = value): string {
  const size = Math.abs(beside);
  const text = value.toFixed(size >= 1000 ? 0 : size >= 10 ? 1 : 2);
  return Number(text) === 0 ? text.replace('-', '') : text;
}

const spellMargin = (margin: number, beside = margin): string =>
  spellFigure(margin, beside).replace(/^(?=[\d.]*[1-9])/, '+');

/** Both ends are as fine as the mean. */
export function spellMeanInterval({ mean, meanInterval }: Mean): string {
  if (meanInterval === null) return '-';
  return meanInterval.map((end) => spellFigure(end, mean)).join(meanInterval[0] < 0 ? ' to ' : '–');
}

/** The mean score, the margin and its interval. Every row of the standings is as fine as the largest score. */
export function spellScores(
  { standings }: Summary,
  { meanScore, margin, marginInterval }: Standing,
): [score: string, margin: string, interval: string] {
  const size = Math.max(...standings.map((row) => Math.abs(row.meanScore)));
  return [
    spellFigure(meanScore, size),
    spellMargin(margin, size),
    marginInterval?.map((end) => spellMargin(end, size)).join(' to ') ?? '-',
  ];
}

export const MARGIN_MEANING = 'A margin is a player’s score less the best other’s.';

/** "A game took 10.1 turns on average (10.0–10.2); median 10, longest 21." */
export function lengthLine({ turnUnit }: Pick<Game, 'turnUnit'>, turns: Length, cutOff = 0): string {
  const interval = turns.meanInterval ? ` (${spellMeanInterval(turns)})` : '';
  const limit = cutOff > 0 ? ` The limit ended ${grouped(cutOff)} of the games.` : '';
  return `A game took ${spellFigure(turns.mean)} ${turnUnit}s on average${interval}; median ${turns.median}, longest ${turns.max}.${limit}`;
}

/** Whether `byBot` says more than the standings: some bots have copies, and not all players are the same bot. */
export const hasCopies = ({ byBot, standings }: Summary): boolean =>
  byBot.length > 1 && byBot.length < standings.length;
