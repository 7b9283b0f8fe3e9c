import { constants } from 'node:os';
import { type GameDefinition, listGames } from '@parlor/arena';
import { type OutsideBot, parseBots, requireStart } from '@parlor/arena/outside';
import { enrol, openDownload } from '@parlor/tournament/class';
import type { Command } from 'commander';
import { botOption, type BotOptions } from '../bot-options.ts';
import { solverCache } from '../coaching.ts';
import { addHelp, gameFileOption, type GameFileOptions, givenGames } from '../game-options.ts';
import { workersOption } from '../options.ts';
import { reportError, warn } from '../output.ts';
import { loadQueue, queueOption } from '../queue.ts';
import { withThreads } from '../threads.ts';
import { VERSION } from '../version.ts';

interface WorkerOptions extends BotOptions, GameFileOptions {
  readonly queue: string;
  readonly bots?: string;
  readonly workers?: number;
}

/** A folder's bots are named as a tournament of each game names them, with --anonymous and without. It is the tournament that checks them. */
async function botsByGame(options: WorkerOptions): Promise<Map<GameDefinition, readonly OutsideBot[]>> {
  const named = await parseBots(options.bot ?? []);
  await requireStart(named);
  const bots = new Map<GameDefinition, readonly OutsideBot[]>();
  const entries =
    options.bots === undefined ? [] : await (await openDownload(options.bots)).prepare(options.workers);
  for (const game of await listGames(await givenGames(options))) {
    const found = [false, true].flatMap((anonymous) => enrol(game, entries, named, anonymous).bots);
    bots.set(game, [...named, ...found]);
  }
  return bots;
}

async function worker(options: WorkerOptions): Promise<void> {
  const { parseAddress, serveQueue } = await loadQueue();
  const address = parseAddress(options.queue);
  const bots = await botsByGame(options);
  const stopped = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.once(signal, () => {
      process.exitCode = 128 + constants.signals[signal];
      stopped.abort();
    });
  }
  await withThreads(options.workers, (pool) =>
    serveQueue({
      address,
      version: VERSION,
      tell: warn,
      pool,
      tables: solverCache(pool),
      bots,
      signal: stopped.signal,
    }),
  ).catch((error: unknown) => (process.exitCode = reportError(error)));
  // BullMQ would wait for a Redis that is gone.
  process.exit();
}

export function defineWorkerCommand(command: Command): void {
  command
    .description(
      'Play the games that parlor tournament or simulate hands out with --queue, until Ctrl-C. It runs no programs but those of its own --bot, --bots and --game options and its games folder.',
    )
    .addOption(queueOption('the Redis to take games from').makeOptionMandatory())
    .addOption(botOption())
    .option('--bots <dir-or-zip>', "a copy of the class that the tournament's --bots names")
    .addOption(gameFileOption('a copy of the game file that a run plays'))
    .addOption(workersOption())
    .action(worker);
  addHelp(command, [
    'parlor worker --queue redis://localhost',
    'parlor worker --queue redis://lab-1:6379 --workers 4 --bot "mine=python3 bot.py"',
    'parlor worker --queue redis://lab-1:6379 --bots class',
  ]);
}
