import type { Forfeit, Seat } from '@parlor/core';

const MOST_FAULTS_OF_A_PLAYER = 100;

export interface BatchFault {
  /** Its place in the batch, from 0. */
  readonly game: number;
  readonly seat: Seat;
  readonly reason: string;
}

/** Why a player forfeited a game of a run. */
export interface Fault {
  /** From 1. */
  readonly game: number;
  readonly player: string;
  readonly reason: string;
}

export const faultsIn = (forfeits: readonly Forfeit[], game: number): BatchFault[] =>
  forfeits.map(({ seat, fault }) => ({ game, seat, reason: fault }));

/** Keeps each player's first faults. */
export class FaultList {
  readonly faults: Fault[] = [];
  private readonly counts = new Map<string, number>();

  add(fault: Fault): void {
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
