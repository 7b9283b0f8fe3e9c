import type { Outcome, Seat } from '@parlor/core';
import { isOutside } from '../lineup.ts';
import type { BatchFault } from '../outside/index.ts';
import type { Run } from './run.ts';
import { Schedule } from './schedule.ts';

/** A stretch of the schedule that one worker plays. */
export interface Batch {
  readonly index: number;
  readonly firstBlock: number;
  readonly blocks: number;
}

/** All that a worker needs. */
export interface Job extends Omit<Run, 'maps'> {
  /** One entry for each map of the run: null for those that this batch is not played on. */
  readonly maps: readonly unknown[];
  readonly batch: Batch;
}

/** What a worker sends back, as plain JSON data. Each list is in schedule order. */
export interface BatchResult {
  /** See `packOutcome`. This and `faults` are all that is needed to count the batch again. */
  readonly outcomes: readonly number[];
  /** Why seats forfeited, if any did. */
  readonly faults?: readonly BatchFault[];
  /** The text of each game's record, if the run asks for records. */
  readonly records?: readonly string[];
  /** The lines of each game's commentary, if the run is watched. */
  readonly commentaries?: readonly (readonly string[])[];
}

const BATCHES_OF_A_SIZE = 16;
/** Larger batches are no faster, and leave more for the garbage collector. */
export const MOST_GAMES_IN_BATCH = 1024;
/** A record or a commentary can run to megabytes. */
const MOST_GAMES_WITH_TEXT = 8;
/** Outside bots start anew in each rotation of each batch, so their batches grow sooner and further. */
const OUTSIDE_BATCHES_OF_A_SIZE = 3;
const MOST_OUTSIDE_GAMES_WITH_TEXT = 32;

export const hasOutsideBots = ({ game, players }: Pick<Run, 'game' | 'players'>): boolean =>
  players.some((seating) => isOutside(game, seating));

/**
 * A game may take microseconds or minutes, and the split may not look at a clock. So batches start small
 * and double now and then: none is more than a small part of the work before it.
 */
export function* batchesOf(run: Run): Generator<Batch, undefined> {
  const total = new Schedule(run).blocks;
  const [ofASize, mostWithText] = hasOutsideBots(run)
    ? [OUTSIDE_BATCHES_OF_A_SIZE, MOST_OUTSIDE_GAMES_WITH_TEXT]
    : [BATCHES_OF_A_SIZE, MOST_GAMES_WITH_TEXT];
  const mostBlocks = Math.ceil((run.records || run.watch ? mostWithText : MOST_GAMES_IN_BATCH) / run.seats);
  for (let index = 0, firstBlock = 0; firstBlock < total; index++) {
    const blocks = Math.min(
      (run.firstBatch ?? 1) * 2 ** Math.floor(index / ofASize),
      mostBlocks,
      total - firstBlock,
    );
    yield { index, firstBlock, blocks };
    firstBlock += blocks;
  }
}

export function jobFor(run: Run, batch: Batch): Job {
  const needed = new Schedule(run).mapsOf(batch.firstBlock, batch.blocks);
  return { ...run, maps: run.maps.map(({ board }, map) => (needed.has(map) ? board : null)), batch };
}

export interface GameOutcome extends Outcome {
  /** The seats that forfeited. */
  readonly faults: readonly Seat[];
}

export const numbersInOutcome = (seats: number): number => 2 + 3 * seats;

/** Writes a batch's nth game: turns, cut off (0 or 1), then each seat's place, score and fault (0 or 1). */
export function packOutcome(
  outcomes: number[],
  game: number,
  outcome: Outcome,
  faults: readonly Seat[],
): void {
  const { turns, cutOff, places, scores } = outcome;
  let at = game * numbersInOutcome(places.length);
  outcomes[at++] = turns;
  outcomes[at++] = Number(cutOff);
  for (let seat = 0; seat < places.length; seat++) {
    outcomes[at++] = places[seat];
    outcomes[at++] = scores[seat];
    outcomes[at++] = Number(faults.includes(seat));
  }
}

export function unpackOutcome(outcomes: readonly number[], game: number, seats: number): GameOutcome {
  let at = game * numbersInOutcome(seats);
  const turns = outcomes[at++];
  const cutOff = outcomes[at++] === 1;
  const places: number[] = [];
  const scores: number[] = [];
  const faults: Seat[] = [];
  for (let seat = 0; seat < seats; seat++) {
    places.push(outcomes[at++]);
    scores.push(outcomes[at++]);
    if (outcomes[at++] === 1) faults.push(seat);
  }
  return { turns, cutOff, places, scores, faults };
}
