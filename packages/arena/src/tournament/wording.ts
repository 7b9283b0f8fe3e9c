import { percent } from '@parlor/core';
import { ELO_LIMIT, type Interval } from '../statistics/index.ts';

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
