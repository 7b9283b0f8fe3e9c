import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { SolverTables } from '@parlor/ai';
import {
  drawBoard,
  Match,
  MOST_RECORD_STEPS,
  type Outcome,
  playOut,
  printable,
  range,
  readableText,
  recordOf,
  recordText,
  sum,
} from '@parlor/core';
import { feedOf, watchLines } from '@parlor/observers';
import { writeWhole } from '@parlor/platform';
import { gameTask } from '../game-task.ts';
import { botFor } from '../lineup.ts';
import {
  type BatchFault,
  BotLog,
  BotProcesses,
  faultsIn,
  NO_OUTSIDE,
  type Outside,
} from '../outside/index.ts';
import {
  type BatchResult,
  type BatchSample,
  type Fingerprint,
  hasOutsideBots,
  type Job,
  numbersInOutcome,
  packOutcome,
  packText,
} from './batch.ts';
import { isSimulation } from './run.ts';
import { type Block, Schedule, seatedIn } from './schedule.ts';

/** With the last view, so many steps tell any two games apart. */
const FINGERPRINTED_STEPS = 500;
/** A longer game is no sample, since samples are stored and held in memory. */
const MOST_SAMPLE_STEPS = 50_000;
const MOST_COMMENTARY_LINES = 200_000;

function matchOf(job: Job, block: Block, rotation: number, seed: number, mostSteps: number): Match {
  const { game, settings, maxTurns, players, maps } = job;
  const board = maps[block.map] ?? drawBoard(game, settings, seed);
  const seats = seatedIn(block, rotation).map((player) => players[player]);
  return new Match(game, { settings, board, maxTurns, seats, seed }, { keepSteps: mostSteps > 0, mostSteps });
}

function fingerprintOf(match: Match, { map }: Block): Fingerprint {
  const board = match.game.maps ? map : match.setup.board;
  const steps = match.steps
    .slice(0, FINGERPRINTED_STEPS)
    .map((step) => ('action' in step ? step : step.seat));
  const played = JSON.stringify([board, steps, match.stepCount, match.view('host')]);
  return { hash: createHash('sha256').update(played).digest().readUIntBE(0, 6), luck: match.usedLuck };
}

/** A list that grows as the match is played. */
function commentaryOn({ game }: Job, match: Match): string[] {
  const lines: string[] = [];
  watchLines(game.commentary, feedOf(match, 'host')).subscribe((line) => {
    if (lines.length < MOST_COMMENTARY_LINES) lines.push(line);
    else lines[MOST_COMMENTARY_LINES] = 'The rest of this game is too long to tell.';
  });
  return lines;
}

/** Undefined for a game that `parlor replay` would refuse for its size. */
function recordTextOf(match: Match): string | undefined {
  return match.stepCount > MOST_RECORD_STEPS ? undefined : readableText(recordText(recordOf(match)));
}

/** Collects what the job asks for of each game. Games end out of schedule order, so each comes with its place. */
class BatchCollector {
  readonly tooLong = new Set<number>();
  readonly readings: (readonly number[])[] = [];
  private readonly outcomes: number[];
  private readonly faults: BatchFault[] = [];
  private readonly cells: number[] = [];
  private readonly fingerprints: Fingerprint[] = [];
  private readonly records: (string | null)[] = [];
  private readonly samples: BatchSample[] = [];
  private readonly commentaries: string[] = [];

  constructor(
    private readonly job: Job,
    games: number,
  ) {
    // An array that never had holes crosses between threads twice as fast.
    this.outcomes = [...new Uint8Array(games * numbersInOutcome(job.seats))];
  }

  add(place: number, block: Block, match: Match, outcome: Outcome, faults: readonly BatchFault[]): void {
    const { job } = this;
    packOutcome(
      this.outcomes,
      place,
      outcome,
      faults.map(({ seat }) => seat),
    );
    for (const fault of faults) this.faults.push(fault);
    if (isSimulation(job)) {
      const finished = !outcome.cutOff && faults.length === 0;
      this.cells.push(...(job.game.solitaire?.rowOf(match.view('host'), outcome, finished) ?? []));
    }
    if (job.fingerprints) this.fingerprints[place] = fingerprintOf(match, block);
    if (!job.records) return;
    const text = recordTextOf(match);
    if (text === undefined) this.tooLong.add(place);
    this.records[place] = text === undefined ? null : packText(text);
  }

  addSample(game: number, match: Match): void {
    const text = match.stepCount > MOST_SAMPLE_STEPS ? undefined : recordTextOf(match);
    if (text)
      this.samples.push({ game, players: match.setup.seats.map(({ name }) => name), record: packText(text) });
  }

  addCommentary(place: number, lines: readonly string[]): void {
    this.commentaries[place] = packText(lines.map(printable).join('\n'));
  }

  result(): BatchResult {
    const { job, outcomes, faults, cells, fingerprints, records, samples, tooLong, commentaries } = this;
    return {
      outcomes,
      ...(faults.length > 0 && { faults: faults.sort((one, other) => one.game - other.game) }),
      ...(isSimulation(job) && { cells }),
      ...(job.gauged && { readings: this.readings }),
      ...(job.fingerprints && { fingerprints }),
      ...(job.records && { records }),
      ...(samples.length > 0 && { samples: samples.sort((one, other) => one.game - other.game) }),
      ...(tooLong.size > 0 && { tooLong: [...tooLong].sort((one, other) => one - other) }),
      ...(job.watch && { commentaries }),
    };
  }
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
  const collector = new BatchCollector(job, sum(blocks.map((block) => block.games)));
  const processes = hasOutsideBots(job) ? new BotProcesses(job.game, outside, job.timeMs) : undefined;
  const logFolder = processes && outside.logFolder;
  const mostSteps = job.records || logFolder ? MOST_RECORD_STEPS : job.fingerprints ? FINGERPRINTED_STEPS : 0;
  const firstNumber = schedule.gamesBefore(job.batch.firstBlock) + 1;
  try {
    for (let rotation = 0; rotation < job.seats; rotation++) {
      let place = rotation;
      for (const [offset, block] of blocks.entries()) {
        // Short blocks come last.
        if (rotation >= block.games) break;
        const isSample = job.sampled?.includes(offset) ?? false;
        const kept = isSample ? Math.max(mostSteps, MOST_SAMPLE_STEPS) : mostSteps;
        const match = matchOf(job, block, rotation, schedule.seedOf(block, rotation), kept);
        const commentary = job.watch && commentaryOn(job, match);
        if (job.gauged) collector.readings[place] = job.game.gauge?.(match) ?? [];
        const log = logFolder ? new BotLog() : undefined;
        const outcome = processes
          ? await processes.play(match, tables, log?.add)
          : playOut(
              match,
              match.setup.seats.map((_, seat) => botFor(job.game, match, seat, tables)),
            );
        collector.add(place, block, match, outcome, faultsIn(match.forfeits, place, processes?.lastWords));
        if (isSample) collector.addSample(place, match);
        if (commentary) collector.addCommentary(place, commentary);
        if (log && logFolder) {
          const number = String(firstNumber + place).padStart(String(schedule.games).length, '0');
          const record = recordTextOf(match);
          const text = record && readableText(log.addedTo(record));
          if (text) await writeWhole(join(logFolder, `game-${number}.bots.json`), text);
          else collector.tooLong.add(place);
        }
        place += block.games;
      }
      if (processes && !job.independent) await processes.close();
    }
  } finally {
    if (processes) await processes.close();
  }
  return collector.result();
}

interface BatchInput extends Job {
  readonly tables: SolverTables;
  readonly outside?: Outside;
}

export const batchTask = gameTask<BatchInput, BatchResult>('run:batch', (job) =>
  playBatch(job, job.tables, job.outside),
);
