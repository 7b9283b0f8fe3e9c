import type { DojoRound, DojoStanding, LossReason, Presence } from './dojo.ts';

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
