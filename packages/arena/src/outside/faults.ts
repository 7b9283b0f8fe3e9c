import type { GameTypes, Seat, Step } from '@parlor/core';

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

export function faultsIn(steps: readonly Step<GameTypes>[], game: number): BatchFault[] {
  const faults: BatchFault[] = [];
  for (const step of steps) if ('fault' in step) faults.push({ game, seat: step.seat, reason: step.fault });
  return faults;
}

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
