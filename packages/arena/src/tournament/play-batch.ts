import type { Tables } from '@parlor/ai';
import {
  type Bot,
  drawBoard,
  type Game,
  type GameId,
  GAMES,
  type GameTypes,
  Match,
  playOut,
  range,
  recordOf,
  recordText,
  type Seat,
  type Step,
  sum,
  type TypesOf,
} from '@parlor/core';
import { COMMENTARIES, feedOf, watchLines } from '@parlor/observers';
import type { Task } from '@parlor/platform';
import { botFor } from '../lineup.ts';
import { type BatchResult, type Job, numbersInOutcome, packOutcome } from './batch.ts';
import { type Block, Schedule, seatedIn } from './schedule.ts';

const playersFor = <K extends GameId>(game: K, match: Match<TypesOf[K]>, tables: Tables): Bot<TypesOf[K]>[] =>
  match.setup.seats.map((_, seat) => botFor(game, match, seat, tables));

function matchOf<K extends GameId>(
  job: Job<K>,
  block: Block,
  rotation: number,
  seed: number,
): Match<TypesOf[K]> {
  const game: Game<TypesOf[K]> = GAMES[job.game];
  const { settings, maxTurns, players, maps } = job;
  const board = maps[block.map] ?? drawBoard(game, settings, seed);
  const seats = seatedIn(block, rotation).map((player) => players[player]);
  return new Match(game, { settings, board, maxTurns, seats, seed });
}

/** A list that grows as the match is played. */
function commentaryOn<K extends GameId>(game: K, match: Match<TypesOf[K]>): string[] {
  const lines: string[] = [];
  watchLines<TypesOf[K]>(COMMENTARIES[game], feedOf(match, 'host')).subscribe((line) => lines.push(line));
  return lines;
}

function faultsIn(steps: readonly Step<GameTypes>[]): Seat[] {
  const seats: Seat[] = [];
  for (const step of steps) if ('fault' in step) seats.push(step.seat);
  return seats;
}

/** Plays one rotation of every block before the next, so that no player meets a seed twice within a rotation. */
export function playBatch<K extends GameId>(job: Job<K>, tables: Tables): BatchResult {
  const schedule = new Schedule(job);
  const blocks = range(job.batch.blocks).map((offset) => schedule.blockAt(job.batch.firstBlock + offset));
  const games = sum(blocks.map((block) => block.games));
  const outcomes = new Array<number>(games * numbersInOutcome(job.seats)).fill(0);
  const records: string[] = [];
  const commentaries: string[][] = [];
  for (let rotation = 0; rotation < job.seats; rotation++) {
    let game = rotation;
    for (const block of blocks) {
      // Short blocks come last.
      if (rotation >= block.games) break;
      const match = matchOf(job, block, rotation, schedule.seedOf(block, rotation));
      if (job.watch) commentaries[game] = commentaryOn(job.game, match);
      const outcome = playOut(match, playersFor(job.game, match, tables));
      packOutcome(outcomes, game, outcome, faultsIn(match.steps));
      if (job.records) records[game] = recordText(recordOf(job.game, match));
      game += block.games;
    }
  }
  return { outcomes, ...(job.records && { records }), ...(job.watch && { commentaries }) };
}

export const batchTask: Task<{ readonly job: Job; readonly tables: Tables }, BatchResult> = {
  name: 'tournament-batch',
  run: ({ job, tables }) => playBatch(job, tables),
};
