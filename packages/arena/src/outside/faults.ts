import type { Forfeit, Seat } from '@parlor/core';
import type { LastWords } from './exchange.ts';

const MOST_FAULTS_OF_A_PLAYER = 100;
const MOST_REASONS_EXPLAINED = 3;

export interface BatchFault {
  /** Its place in the batch, from 0. */
  readonly game: number;
  readonly seat: Seat;
  readonly reason: string;
  /** Only for those that `FirstReasons` picks. */
  readonly lastWords?: LastWords;
}

/** Why a player forfeited a game of a run. */
export interface Fault {
  /** From 1. */
  readonly game: number;
  readonly player: string;
  readonly reason: string;
}

export interface ExplainedFault extends Fault {
  readonly lastWords: LastWords;
}

export const faultsIn = (
  forfeits: readonly Forfeit[],
  game: number,
  lastWords?: ReadonlyMap<Seat, LastWords>,
): BatchFault[] =>
  forfeits.map(({ seat, fault }) => ({
    game,
    seat,
    reason: fault,
    ...(lastWords?.has(seat) && { lastWords: lastWords.get(seat) }),
  }));

/** The start of a reason, without the bot's output, errors or paths, in which its author's name may stand. */
export const withoutOwnWords = (reason: string): string =>
  `${reason.replace(/".*"/s, '"…"').split(/:|\.(?: |$)/)[0]}.`;

/** Picks the faults whose last words are worth their room: one for each of a player's first few reasons. */
export class FirstReasons {
  private readonly reasons = new Map<string, readonly string[]>();

  pick(player: string, reason: string): boolean {
    const known = this.reasons.get(player) ?? [];
    if (known.length >= MOST_REASONS_EXPLAINED || known.includes(reason)) return false;
    this.reasons.set(player, [...known, reason]);
    return true;
  }
}

/** Keeps each player's first faults. */
export class FaultList {
  readonly faults: Fault[] = [];
  /** Kept apart, since a bot's standard error may differ between two runs with the same results. */
  readonly explained: ExplainedFault[] = [];
  private readonly firstReasons = new FirstReasons();
  private readonly counts = new Map<string, number>();

  add(fault: Fault, lastWords?: LastWords): void {
    if (lastWords && this.firstReasons.pick(fault.player, fault.reason))
      this.explained.push({ ...fault, lastWords });
    const count = this.counts.get(fault.player) ?? 0;
    if (count < MOST_FAULTS_OF_A_PLAYER) this.faults.push(fault);
    this.counts.set(fault.player, count + 1);
  }
}

/** Gives the function that takes a growing list, and tells of each player's first fault once. */
export function firstFaultTeller(tell: (message: string) => void): (faults: readonly Fault[]) => void {
  const told = new Set<string>();
  return (faults) => {
    for (const { game, player, reason } of faults) {
      if (!told.has(player)) tell(`${player} forfeits game ${game}. ${reason}`);
      told.add(player);
    }
  };
}
