import { bestBy } from '@parlor/core';

/** Why a round is lost, in the words of the dojo protocol. */
export const LOSS_REASONS = [
  'CAUGHT_BLUFFING',
  'SEE_FAILED',
  'MIA',
  'LIED_ABOUT_MIA',
  'ANNOUNCED_LOSING_DICE',
  'SEE_BEFORE_FIRST_ROLL',
  'DID_NOT_TAKE_TURN',
  'DID_NOT_ANNOUNCE',
] as const;

export type LossReason = (typeof LOSS_REASONS)[number];
export type Losses = Readonly<Record<LossReason, number>>;

/** A silent player is registered, but no longer waited for. */
export type Presence = 'built-in' | 'playing' | 'silent' | 'left';

export interface DojoRound {
  /** In the order of play. */
  readonly players: readonly string[];
  readonly losers: readonly string[];
  readonly reason: LossReason;
}

export interface DojoStanding {
  readonly player: string;
  /** From 0, and the player's own for as long as the name is kept. */
  readonly seat: number;
  readonly presence: Presence;
  /** One for each round that the player was in and did not lose. */
  readonly points: number;
  readonly rounds: number;
  readonly losses: Losses;
  /** Points a round over the ticks just before each tick, oldest first; null where the player was in none. */
  readonly trend: readonly (number | null)[];
}

/** All that the projector shows. */
export interface DojoBoard {
  /** Where bots connect, each as `address:port`. */
  readonly addresses: readonly string[];
  readonly rounds: number;
  readonly lastRound: number | undefined;
  /** How many more players must register before a round opens. */
  readonly missing: number;
  readonly spectators: number;
  /** Most points first. */
  readonly standings: readonly DojoStanding[];
}

/** Another's Mia is left out: it is no mistake, and in a large dojo it is everyone's commonest loss. */
export function commonestMistake(losses: Losses): LossReason | undefined {
  const mistakes = LOSS_REASONS.filter((other) => other !== 'MIA');
  const reason = bestBy(mistakes, (mistake) => losses[mistake]);
  return losses[reason] > 0 ? reason : undefined;
}

/** From 1. Players with the same points share a place. */
export const placeOf = ({ points }: DojoStanding, standings: readonly DojoStanding[]): number =>
  1 + standings.findIndex((other) => other.points === points);
