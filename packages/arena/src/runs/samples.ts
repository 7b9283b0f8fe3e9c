// A few of a run's games keep their records, for the coach and the page, whatever the size of the run.
import { type GameRecord, parseJson, Purpose, range, readRecord, shuffled, Stream } from '@parlor/core';
import { unpackText } from './batch.ts';
import type { Run } from './run.ts';
import { Schedule } from './schedule.ts';

export interface SampleGame {
  /** In the run, from 1. */
  readonly number: number;
  /** By seat. */
  readonly players: readonly string[];
  /** For `sampleRecord`. */
  readonly record: string;
}

/** Blocks in which each player has so many games, if it has them at all. They are drawn before any is played. */
export function sampleBlocks(run: Run, gamesEach: number): Set<number> {
  const schedule = new Schedule(run);
  const lacking = new Map(run.players.map((_, player) => [player, gamesEach]));
  const blocks = new Set<number>();
  for (let first = 0; first < schedule.blocks && lacking.size > 0; first += schedule.blocksInRound) {
    for (const slot of shuffled(range(schedule.blocksInRound), new Stream(run.seed, Purpose.sample, first))) {
      const { order, games } = schedule.blockAt(first + slot);
      if (order.some((player) => lacking.has(player))) blocks.add(first + slot);
      for (const player of order) {
        const left = (lacking.get(player) ?? 0) - games;
        if (left > 0) lacking.set(player, left);
        else lacking.delete(player);
      }
      if (lacking.size === 0) break;
    }
  }
  return blocks;
}

/** Undefined for one that was damaged in the database or on the queue. */
export function sampleRecord({ game }: Run, { record }: SampleGame): GameRecord | undefined {
  const json = parseJson(unpackText(record));
  const read = json.ok ? readRecord(game, json.value) : json;
  return read.ok ? read.value : undefined;
}
