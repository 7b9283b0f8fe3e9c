import { listed, percent } from '@parlor/core';
import { ELO_LIMIT, FEWEST_RATED_BLOCKS, type Interval } from '../statistics/index.ts';
import type { Summary } from './summary.ts';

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

/** Whether `byBot` says more than the standings: some bots have copies, and not all players are the same bot. */
export const hasCopies = ({ byBot, standings }: Summary): boolean =>
  byBot.length > 1 && byBot.length < standings.length;
