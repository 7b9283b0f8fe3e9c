import { constants, deflateSync, inflateSync } from 'node:zlib';
import type { Outcome, Seat } from '@parlor/core';
import { isOutside } from '../lineup.ts';
import type { BatchFault } from '../outside/index.ts';
import { isSimulation, type Run } from './run.ts';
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
  /** Whether its games' fingerprints are still wanted. Taking them slows the quickest games down. */
  readonly fingerprints?: boolean;
  /** The places in the batch of the blocks whose games are samples. */
  readonly sampled?: readonly number[];
}

/** Tells one game from another, whoever sat where. */
export interface Fingerprint {
  readonly hash: number;
  /** The rules drew on chance, so the game is fresh evidence even if it came out like another. */
  readonly luck: boolean;
}

export interface BatchSample {
  readonly game: number;
  readonly players: readonly string[];
  /** See `packText`. */
  readonly record: string;
}

/** What a worker sends back, as plain JSON data. Each list is in schedule order. */
export interface BatchResult {
  /** See `packOutcome`. */
  readonly outcomes: readonly number[];
  /** Why seats forfeited, if any did. */
  readonly faults?: readonly BatchFault[];
  /** In a simulation, the cells of one game's row after another. */
  readonly cells?: readonly number[];
  /** In a gauged run, what was measured in each game. */
  readonly readings?: readonly (readonly number[])[];
  readonly fingerprints?: readonly Fingerprint[];
  /** Each game's record, if the run asks for records: see `packText`. Null for a game that is too long for one. */
  readonly records?: readonly (string | null)[];
  /** The games of the sampled blocks, each with its place in the batch. */
  readonly samples?: readonly BatchSample[];
  /** The places in the batch, from 0, of the games that are too long for their record or log. */
  readonly tooLong?: readonly number[];
  /** Each game's commentary, if the run is watched: see `packText`. */
  readonly commentaries?: readonly string[];
}

/** A batch may hold a thousand long games, which repeat themselves enough to shrink about twentyfold. */
export const packText = (text: string): string =>
  deflateSync(text, { level: constants.Z_BEST_SPEED }).toString('base64');

export const unpackText = (packed: string): string => inflateSync(Buffer.from(packed, 'base64')).toString();

const BATCHES_OF_A_SIZE = 16;
/** Larger batches are no faster, and leave more for the garbage collector. */
export const MOST_GAMES_IN_BATCH = 1024;
/** A record or a commentary can run to megabytes. */
const MOST_GAMES_WITH_TEXT = 8;
/** Outside bots start anew in each rotation of each batch, so their batches grow sooner and further. */
const OUTSIDE_BATCHES_OF_A_SIZE = 3;
const FEWEST_GAMES_ALONE = 8;
const PART_OF_EARLIER_GAMES = 1 / 8;

export const hasOutsideBots = ({ game, players }: Pick<Run, 'game' | 'players'>): boolean =>
  players.some((seating) => isOutside(game, seating));

/** The blocks in a batch, from its index and the blocks before it. */
function batchSizes(run: Run): (index: number, firstBlock: number) => number {
  const outside = hasOutsideBots(run);
  // An outside bot may remember its batch, so records and commentary must not change the split.
  const mostGames = !outside && (run.records || run.watch) ? MOST_GAMES_WITH_TEXT : MOST_GAMES_IN_BATCH;
  const ofASize = outside ? OUTSIDE_BATCHES_OF_A_SIZE : BATCHES_OF_A_SIZE;
  // A batch of a gauntlet is one entry's games. A larger one would save no start.
  const byEntry = run.opponents !== undefined && run.firstBatch !== undefined;
  return (index, firstBlock) =>
    Math.min(
      Math.ceil(mostGames / run.seats),
      isSimulation(run)
        ? FEWEST_GAMES_ALONE + Math.floor(firstBlock * PART_OF_EARLIER_GAMES)
        : (run.firstBatch ?? 1) * (byEntry ? 1 : 2 ** Math.floor(index / ofASize)),
    );
}

/**
 * A game may take microseconds or minutes, and the split may not look at a clock. So batches start small
 * and grow: none is more than a small part of the work before it.
 */
export function* batchesOf(run: Run): Generator<Batch, undefined> {
  const total = new Schedule(run).blocks;
  const sizeAt = batchSizes(run);
  for (let index = 0, firstBlock = 0; firstBlock < total; index++) {
    const blocks = Math.min(sizeAt(index, firstBlock), total - firstBlock);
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
