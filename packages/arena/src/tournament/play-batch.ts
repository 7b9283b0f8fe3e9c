import type { SolverTables } from '@parlor/ai';
import { type Bot, drawBoard, Match, playOut, range, recordOf, recordText, sum } from '@parlor/core';
import { feedOf, watchLines } from '@parlor/observers';
import type { GameDefinition } from '../game-definition.ts';
import { gameTask } from '../game-task.ts';
import { botFor } from '../lineup.ts';
import { type BatchFault, faultsIn, BotProcesses, NO_OUTSIDE, type Outside } from '../outside/index.ts';
import { type BatchResult, hasOutsideBots, type Job, numbersInOutcome, packOutcome } from './batch.ts';
import { type Block, Schedule, seatedIn } from './schedule.ts';

const playersFor = (game: GameDefinition, match: Match, tables: SolverTables): Bot[] =>
  match.setup.seats.map((_, seat) => botFor(game, match, seat, tables));

function matchOf(job: Job, block: Block, rotation: number, seed: number): Match {
  const { game, settings, maxTurns, players, maps } = job;
  const board = maps[block.map] ?? drawBoard(game, settings, seed);
  const seats = seatedIn(block, rotation).map((player) => players[player]);
  // The log of an outside bot holds the record.
  const keepSteps = job.records || hasOutsideBots(job);
  return new Match(game, { settings, board, maxTurns, seats, seed }, { keepSteps });
}

/** A list that grows as the match is played. */
function commentaryOn(game: GameDefinition, match: Match): string[] {
  const lines: string[] = [];
  watchLines(game.commentary, feedOf(match, 'host')).subscribe((line) => lines.push(line));
  return lines;
}

/**
 * Plays one rotation of every block before the next, and restarts outside bots in between if a process would
 * otherwise meet a seed twice. Games among built-in bots wait on no promise.
 */
export async function playBatch(
  job: Job,
  tables: SolverTables,
  outside: Outside = NO_OUTSIDE,
): Promise<BatchResult> {
  const schedule = new Schedule(job);
  const blocks = range(job.batch.blocks).map((offset) => schedule.blockAt(job.batch.firstBlock + offset));
  const games = sum(blocks.map((block) => block.games));
  // An array that never had holes crosses between threads twice as fast.
  const outcomes = [...new Uint8Array(games * numbersInOutcome(job.seats))];
  const faults: BatchFault[] = [];
  const records: string[] = [];
  const commentaries: string[][] = [];
  const processes = hasOutsideBots(job) ? new BotProcesses(job.game, outside, job.timeMs) : undefined;
  const firstNumber = schedule.gamesBefore(job.batch.firstBlock) + 1;
  try {
    for (let rotation = 0; rotation < job.seats; rotation++) {
      let game = rotation;
      for (const block of blocks) {
        // Short blocks come last.
        if (rotation >= block.games) break;
        const match = matchOf(job, block, rotation, schedule.seedOf(block, rotation));
        if (job.watch) commentaries[game] = commentaryOn(job.game, match);
        const outcome = processes
          ? await processes.playNumbered(match, tables, firstNumber + game, schedule.games)
          : playOut(match, playersFor(job.game, match, tables));
        const forfeits = faultsIn(match.forfeits, game, processes?.lastWords);
        packOutcome(
          outcomes,
          game,
          outcome,
          forfeits.map(({ seat }) => seat),
        );
        for (const fault of forfeits) faults.push(fault);
        if (job.records) records[game] = recordText(recordOf(match));
        game += block.games;
      }
      if (processes && !job.independent) await processes.close();
    }
  } finally {
    if (processes) await processes.close();
  }
  return {
    outcomes,
    ...(faults.length > 0 && { faults: faults.sort((one, other) => one.game - other.game) }),
    ...(job.records && { records }),
    ...(job.watch && { commentaries }),
  };
}

interface BatchInput extends Job {
  readonly tables: SolverTables;
  readonly outside?: Outside;
}

export const batchTask = gameTask<BatchInput, BatchResult>('run:batch', (job) =>
  playBatch(job, job.tables, job.outside),
);
