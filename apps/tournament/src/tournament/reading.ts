import { lastWordsSchema } from '@parlor/arena/outside';
import { MOST_GAMES_IN_BATCH, numbersInOutcome, planRun, Schedule } from '@parlor/arena/tournament';
import type { Batch, BatchResult, Fixture, Job, Run } from '@parlor/arena/tournament';
import {
  accept,
  conform,
  type Game,
  GAME_IDS,
  type GameId,
  GAMES,
  LONGEST_NAME,
  refuse,
  type Result,
  type TypesOf,
} from '@parlor/core';
import * as z from 'zod';

// Runs, jobs and results come back from the database and from Redis, where anything may have been put.

const name = z.string().max(LONGEST_NAME);
const gameSchema = z.object({ game: z.enum(GAME_IDS) });
const batchSchema = z.object({
  index: z.int().min(0),
  firstBlock: z.int().min(0),
  blocks: z.int().min(1).max(MOST_GAMES_IN_BATCH),
});
const termsSchema = z.object({
  id: name,
  players: z.array(
    z.object({ name, player: name, rights: z.object({ person: z.literal(false), cheat: z.boolean() }) }),
  ),
  seats: z.int(),
  gamesEach: z.int().min(1),
  maxTurns: z.int().min(1).nullable(),
  seed: z.int().min(0),
  independent: z.boolean(),
  sprt: z.object({ elo0: z.number(), elo1: z.number() }).nullable(),
  records: z.boolean(),
  watch: z.boolean(),
  timeMs: z.int().min(1).optional(),
  firstBatch: z.int().min(1).optional(),
  settings: z.unknown(),
});

function readRunOf<K extends GameId>(id: K, value: unknown): Result<Run<K>> {
  const game: Game<TypesOf[K]> = GAMES[id];
  const terms = conform(termsSchema, value);
  if (!terms.ok) return terms;
  const settings = conform(game.settings.schema, terms.value.settings, 'settings');
  if (!settings.ok) return settings;
  const named = conform(
    z.object({ maps: z.array(z.object({ name: z.string(), board: z.unknown() })) }),
    value,
  );
  if (!named.ok) return named;
  const maps: Run<K>['maps'][number][] = [];
  for (const map of named.value.maps) {
    const board = conform(game.board, map.board, 'maps');
    if (!board.ok) return board;
    maps.push({ name: map.name, board: board.value });
  }
  const run: Run<K> = { ...terms.value, game: id, settings: settings.value, maps };
  const planned = planRun(run);
  return planned.ok ? accept({ ...planned.value, id: run.id, firstBatch: run.firstBatch }) : planned;
}

export function readRun(value: unknown): Result<Run> {
  const head = conform(gameSchema, value);
  return head.ok ? readRunOf(head.value.game, value) : head;
}

export function readJob(value: unknown): Result<Job> {
  const frame = conform(z.looseObject({ batch: batchSchema, maps: z.array(z.unknown()) }), value);
  if (!frame.ok) return frame;
  const { batch, maps: sent } = frame.value;
  const carried = sent.flatMap((board, index) => (board === null ? [] : { name: `map ${index + 1}`, board }));
  const run = readRun({ ...frame.value, maps: carried });
  if (!run.ok) return run;
  const boards = run.value.maps.map(({ board }) => board).reverse();
  const job: Job = {
    ...run.value,
    batch,
    maps: sent.map((board) => (board === null ? null : (boards.pop() ?? null))),
  };
  const schedule = new Schedule(job);
  if (batch.firstBlock + batch.blocks > schedule.blocks)
    return refuse('Its batch lies outside its schedule.');
  const lacksMap = [...schedule.mapsOf(batch.firstBlock, batch.blocks)].some((map) => job.maps[map] === null);
  return lacksMap ? refuse('It lacks a map that its batch is played on.') : accept(job);
}

const resultSchema = z.object({
  // Quicker than an array of schemas, for thousands of numbers a batch.
  outcomes: z.custom<number[]>((list) => Array.isArray(list) && list.every(Number.isFinite)),
  faults: z
    .array(
      z.object({
        game: z.int().min(0),
        seat: z.int().min(0),
        reason: z.string(),
        lastWords: lastWordsSchema.optional(),
      }),
    )
    .optional(),
  records: z.array(z.string()).optional(),
  commentaries: z.array(z.array(z.string())).optional(),
});

export function readResult(run: Fixture, { firstBlock, blocks }: Batch, value: unknown): Result<BatchResult> {
  const result = conform(resultSchema, value);
  if (!result.ok) return result;
  const { outcomes, faults = [] } = result.value;
  const schedule = new Schedule(run);
  const games = schedule.gamesBefore(firstBlock + blocks) - schedule.gamesBefore(firstBlock);
  const fits =
    outcomes.length === games * numbersInOutcome(run.seats) && faults.every(({ seat }) => seat < run.seats);
  return fits ? result : refuse('It does not hold the games of its batch.');
}
