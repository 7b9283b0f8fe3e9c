import { clamp } from '@parlor/core';

export const ELO_PER_LOG_ODDS = 400 / Math.LN10;

/** Stands for a rating without bound, since JSON has no infinity. Two ratings differ by at most twice this. */
export const ELO_LIMIT = 2000;

/** With fewer whole blocks, a rating's interval spans most of the scale. */
export const FEWEST_RATED_BLOCKS = 10;

/** The share of a player who is `elo` points above each of the others at the table. */
export const shareAtElo = (elo: number, seats = 2): number =>
  1 / (1 + (seats - 1) * Math.exp(-elo / ELO_PER_LOG_ODDS));

/** How far above the other a player is who takes that share of their games. */
export const eloAtShare = (share: number): number =>
  clamp(ELO_PER_LOG_ODDS * Math.log(share / (1 - share)), -2 * ELO_LIMIT, 2 * ELO_LIMIT);
