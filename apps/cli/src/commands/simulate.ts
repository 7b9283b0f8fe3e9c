import { type GameDefinition, gameWord, lineUp, required, seedOrTime, tablesFor } from '@parlor/arena';
import type { OutsideBot } from '@parlor/arena/outside';
import { planSimulation, type Simulation } from '@parlor/arena/simulation';
import { MOST_GAMES_IN_RUN } from '@parlor/arena/tournament';
import { WrongCall } from '@parlor/platform';
import { withReports } from '@parlor/tournament/reports';
import { hostSimulation, simulationSubject, simulationText } from '@parlor/tournament/simulation';
import type { Command } from 'commander';
import {
  botLogOption,
  botOption,
  type BotOptions,
  botWords,
  namedBots,
  readyOutside,
  timeLimitOption,
} from '../bot-options.ts';
import { withCoaching } from '../coaching.ts';
import { addHelp, gameArgument, gamesInHelp, partOf, settingsFor, withGame } from '../game-options.ts';
import {
  jsonOption,
  maxTurnsOption,
  seedOption,
  setOption,
  wholeNumberFrom,
  workersOption,
} from '../options.ts';
import { INTERRUPTED, print, printJson, warn } from '../output.ts';
import { reportOption, warnOfUnwritten } from '../reports.ts';

const USUAL_COUNT = 10_000;

interface SimulateOptions extends BotOptions {
  readonly player?: string;
  readonly count: number;
  readonly maxTurns?: number;
  readonly set?: readonly string[];
  readonly seed?: number;
  readonly workers?: number;
  readonly report?: readonly string[];
  readonly json?: boolean;
}

function simulationFrom(
  game: GameDefinition,
  options: SimulateOptions,
  outside: readonly OutsideBot[],
): Simulation {
  const { player, count, maxTurns, set, seed, timeLimit } = options;
  if (player === undefined)
    throw new WrongCall(
      `Name the bot with --player BOT. For the bots, see parlor simulate ${gameWord(game)} --help.`,
    );
  return required(
    planSimulation({
      game,
      settings: settingsFor(game, set),
      player: lineUp(game, [{ player }], { outside })[0],
      count,
      maxTurns: maxTurns ?? null,
      seed: seedOrTime(seed),
      timeMs: timeLimit,
    }),
  );
}

async function simulate(game: GameDefinition, options: SimulateOptions): Promise<void> {
  await partOf(game, 'solitaire', 'cannot be played alone');
  const bots = namedBots(options, game);
  const simulation = simulationFrom(game, options, bots);
  const outside = await readyOutside(bots, [simulation.player], options);
  const summary = await withReports(
    options.report ?? [],
    simulationSubject(simulation, botWords(options)),
    (onRows) =>
      withCoaching(options, async ({ pool, tables: store, onProgress }) => {
        const tables = await store.load(
          tablesFor(game, simulation.settings, [simulation.player]),
          onProgress,
        );
        return hostSimulation(simulation, { pool, tables, outside, onRows }, warn);
      }),
  );
  if (options.json) printJson(summary);
  else print(simulationText(game, summary));
  if (!summary.interrupted) return;
  warnOfUnwritten(options.report);
  process.exitCode = INTERRUPTED;
}

export async function defineSimulateCommand(command: Command, args: readonly string[]): Promise<void> {
  const games = await gamesInHelp(args, ({ solitaire }) => solitaire);
  command
    .description(
      'Let one bot play many games alone, and show how they came out. Ctrl-C prints the figures so far.',
    )
    .addArgument(gameArgument(games))
    .option('--player <bot>', 'the bot that plays')
    .option('--count <n>', 'games to play', wholeNumberFrom(1, MOST_GAMES_IN_RUN), USUAL_COUNT)
    .addOption(botOption())
    .addOption(timeLimitOption())
    .addOption(botLogOption())
    .addOption(setOption())
    .addOption(maxTurnsOption())
    .addOption(seedOption())
    .addOption(workersOption())
    .addOption(reportOption())
    .addOption(jsonOption())
    .action(withGame(simulate));
  addHelp(
    command,
    [
      'parlor simulate yatzy --player greedy --set order=forced --count 100000 --seed 1 --report out.xlsx',
      'parlor simulate farkle --player cautious --set target=10000 --report farkle.html',
      'parlor simulate yatzy --player greedy --count 2,000,000 --report games.csv --json',
      'parlor simulate yatzy --bot "mine=python3 bot.py" --player mine --count 500',
    ],
    games,
  );
}
