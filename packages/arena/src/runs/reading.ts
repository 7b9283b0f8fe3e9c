import { accept, conform, LONGEST_NAME, refuse, type Result } from '@parlor/core';
import * as z from 'zod';
import { findStoredGame } from '../catalogue.ts';
import type { GameDefinition } from '../game-definition.ts';
import { lastWordsSchema } from '../outside/index.ts';
import { type Batch, type BatchResult, type Job, MOST_GAMES_IN_BATCH, numbersInOutcome } from './batch.ts';
import { planRun } from './plan.ts';
import { isSimulation, type Run } from './run.ts';
import { Schedule } from './schedule.ts';

// Runs, jobs and results come back from the database and from Redis, where anything may have been put.

const name = z.string().max(LONGEST_NAME);
const gameSchema = z.object({ game: name, source: name.optional() });
const batchSchema = z.object({
  index: z.int().min(0),
  firstBlock: z.int().min(0),
  blocks: z.int().min(1).max(MOST_GAMES_IN_BATCH),
});
export const termsSchema = z.object({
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
  opponents: z.int().min(1).optional(),
  timeMs: z.int().min(1).optional(),
  firstBatch: z.int().min(1).optional(),
  revisions: z.record(name, z.int()).optional(),
  settings: z.unknown(),
});

export function readRun(game: GameDefinition, value: unknown): Result<Run> {
  const terms = conform(termsSchema, value);
  if (!terms.ok) return terms;
  const settings = conform(game.settings.schema, terms.value.settings, 'settings');
  if (!settings.ok) return settings;
  const named = conform(
    z.object({ maps: z.array(z.object({ name: z.string(), board: z.unknown() })) }),
    value,
  );
  if (!named.ok) return named;
  const maps: Run['maps'][number][] = [];
  for (const map of named.value.maps) {
    const board = conform(game.board, map.board, 'maps');
    if (!board.ok) return board;
    maps.push({ name: map.name, board: board.value });
  }
  const run: Run = { ...terms.value, game, settings: settings.value, maps };
  const planned = planRun(run);
  const { id, firstBatch, revisions } = run;
  return planned.ok ? accept({ ...planned.value, id, firstBatch, revisions }) : planned;
}

/** The game that a stored run or a job is of. `given` is as for `findGame`. */
export async function gameOf(
  value: unknown,
  given: readonly GameDefinition[] = [],
): Promise<Result<GameDefinition>> {
  const head = conform(gameSchema, value);
  if (!head.ok) return head;
  const game = await findStoredGame(head.value.game, head.value.source, given);
  if (!game.ok || game.value.source === head.value.source) return game;
  return refuse(
    `The file of ${game.value.title} is not the one that the run began with, so its games would differ.`,
  );
}

export function readJob(game: GameDefinition, value: unknown): Result<Job> {
  const frame = conform(
    z.looseObject({
      batch: batchSchema,
      fingerprints: z.boolean().optional(),
      sampled: z.array(z.int()).optional(),
      maps: z.array(z.unknown()),
    }),
    value,
  );
  if (!frame.ok) return frame;
  const { batch, fingerprints, sampled, maps: sent } = frame.value;
  const carried = sent.flatMap((board, index) => (board === null ? [] : { name: `map ${index + 1}`, board }));
  const run = readRun(game, { ...frame.value, maps: carried });
  if (!run.ok) return run;
  const boards = run.value.maps.map(({ board }) => board).reverse();
  const job: Job = {
    ...run.value,
    batch,
    fingerprints,
    sampled,
    maps: sent.map((board) => (board === null ? null : (boards.pop() ?? null))),
  };
  const schedule = new Schedule(job);
  if (batch.firstBlock + batch.blocks > schedule.blocks)
    return refuse('Its batch lies outside its schedule.');
  const lacksMap = [...schedule.mapsOf(batch.firstBlock, batch.blocks)].some((map) => job.maps[map] === null);
  return lacksMap ? refuse('It lacks a map that its batch is played on.') : accept(job);
}

// Quicker than an array of schemas, for thousands of numbers a batch.
const numbers = z.custom<number[]>((list) => Array.isArray(list) && list.every(Number.isFinite));
const resultSchema = z.object({
  outcomes: numbers,
  cells: numbers.optional(),
  fingerprints: z.array(z.object({ hash: z.number(), luck: z.boolean() })).optional(),
  tooLong: numbers.optional(),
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
  records: z.array(z.string().nullable()).optional(),
  samples: z.array(z.object({ game: z.int().min(0), players: z.array(name), record: z.string() })).optional(),
  commentaries: z.array(z.string()).optional(),
});

export function readResult(
  run: Run | Job,
  { firstBlock, blocks }: Batch,
  value: unknown,
): Result<BatchResult> {
  const result = conform(resultSchema, value);
  if (!result.ok) return result;
  const { outcomes, cells = [], faults = [] } = result.value;
  const schedule = new Schedule(run);
  const games = schedule.gamesBefore(firstBlock + blocks) - schedule.gamesBefore(firstBlock);
  const columns = isSimulation(run) ? (run.game.solitaire?.columns(run.settings).length ?? 0) : 0;
  const fits =
    cells.length === games * columns &&
    outcomes.length === games * numbersInOutcome(run.seats) &&
    faults.every(({ seat }) => seat < run.seats);
  return fits ? result : refuse('It does not hold the games of its batch.');
}
