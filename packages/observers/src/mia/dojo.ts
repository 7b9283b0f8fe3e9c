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

export const MOST_NAMES = 256;
export const TREND_TICKS = 120;
const SMOOTHED_TICKS = 10;

interface Totals {
  points: number;
  rounds: number;
}

interface Account extends Totals {
  readonly seat: number;
  readonly losses: Record<LossReason, number>;
  /** The totals at the latest ticks. */
  marks: readonly Totals[];
  trend: readonly (number | null)[];
}

const newAccount = (seat: number): Account => ({
  seat,
  points: 0,
  rounds: 0,
  marks: [{ points: 0, rounds: 0 }],
  trend: [],
  losses: {
    CAUGHT_BLUFFING: 0,
    SEE_FAILED: 0,
    MIA: 0,
    LIED_ABOUT_MIA: 0,
    ANNOUNCED_LOSING_DICE: 0,
    SEE_BEFORE_FIRST_ROLL: 0,
    DID_NOT_TAKE_TURN: 0,
    DID_NOT_ANNOUNCE: 0,
  },
});

/** A dojo's totals, in bounded memory. It changes in place, since thousands of rounds may end in a second. */
export class DojoTally {
  private readonly accounts = new Map<string, Account>();

  /** Lists a player, and returns his seat. A full list forgets its oldest name that is not in use. */
  enter(player: string, inUse: (player: string) => boolean = () => true): number {
    const account = this.accounts.get(player) ?? newAccount(this.freeSeat(inUse));
    this.accounts.set(player, account);
    return account.seat;
  }

  add({ players, losers, reason }: DojoRound): void {
    for (const player of players) {
      const account = this.accounts.get(player);
      if (account === undefined) continue;
      account.rounds++;
      if (losers.includes(player)) account.losses[reason]++;
      else account.points++;
    }
  }

  /** Adds a step to each trend. */
  tick(): void {
    for (const account of this.accounts.values()) {
      const { points, rounds, marks, trend } = account;
      const played = rounds - marks[0].rounds;
      account.trend = [...trend, played ? (points - marks[0].points) / played : null].slice(-TREND_TICKS);
      account.marks = [...marks, { points, rounds }].slice(-SMOOTHED_TICKS);
    }
  }

  /** In the order of first appearance. */
  get scores(): ReadonlyMap<string, { readonly points: number }> {
    return this.accounts;
  }

  standings(presenceOf: (player: string) => Presence): DojoStanding[] {
    return Array.from(this.accounts, ([player, { seat, points, rounds, losses, trend }]) => ({
      player,
      seat,
      presence: presenceOf(player),
      points,
      rounds,
      losses: { ...losses },
      trend,
    })).sort((one, other) => other.points - one.points);
  }

  private freeSeat(inUse: (player: string) => boolean): number {
    if (this.accounts.size < MOST_NAMES) return this.accounts.size;
    for (const [player, { seat }] of this.accounts) {
      if (!inUse(player) && this.accounts.delete(player)) return seat;
    }
    throw new Error('A dojo has fewer players than it keeps names.');
  }
}
