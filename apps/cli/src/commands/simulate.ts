import { type GameDefinition, gameWord, lineUp, required, seedOrTime } from '@parlor/arena';
import { parseBots } from '@parlor/arena/outside';
import { MOST_GAMES_IN_RUN, planRun, type Run, USUAL_COUNT } from '@parlor/arena/runs';
import { WrongCall } from '@parlor/platform';
import type { OutputOptions } from '@parlor/tournament/stored';
import type { Command } from 'commander';
import { botLogOption, botOption, botWords, timeLimitOption } from '../bot-options.ts';
import { addHelp, gameArgument, gamesInHelp, partOf, settingsFor } from '../game-options.ts';
import {
  maxTurnsOption,
  rulesOption,
  seedOption,
  setOption,
  wholeNumberFrom,
  workersOption,
} from '../options.ts';
import { reportOption } from '../reports.ts';
import { addRunOptions, runAction, type RunCommandOptions } from './run-options.ts';

interface SimulateOptions extends RunCommandOptions {
  readonly player?: string;
  readonly count: number;
  readonly maxTurns?: number;
  readonly set?: readonly string[];
  readonly seed?: number;
}

async function planSimulation(
  game: GameDefinition,
  options: SimulateOptions,
): Promise<{ run: Run; output: OutputOptions }> {
  const { player, count, maxTurns, botLog, report: reports = [] } = options;
  await partOf(game, 'solitaire', 'cannot be played alone');
  const named = await parseBots(options.bot ?? [], game);
  if (player === undefined)
    throw new WrongCall(
      `Name the bot with --player BOT. For the bots, see parlor simulate ${gameWord(game)} --help.`,
    );
  const settings = settingsFor(game, options.set);
  const players = lineUp(game, [{ player }], { outside: named });
  const seed = seedOrTime(options.seed);
  const run = required(
    planRun({
      game,
      settings,
      players,
      seats: 1,
      gamesEach: count,
      maxTurns,
      seed,
      timeMs: options.timeLimit,
    }),
  );
  const bots = named.filter(({ name }) => name === players[0].player);
  return { run, output: { bots, botLog, reports, botWords: botWords(options) } };
}

export async function defineSimulateCommand(command: Command, args: readonly string[]): Promise<void> {
  const games = await gamesInHelp(args, ({ solitaire }) => solitaire);
  command
    .description(
      'Let one bot play many games alone, and show how they came out. Ctrl-C prints the figures so far, and the command that resumes.',
    )
    .addArgument(gameArgument(games, '[game]'))
    .option('--player <bot>', 'the bot that plays')
    .option('--count <n>', 'games to play', wholeNumberFrom(1, MOST_GAMES_IN_RUN), USUAL_COUNT)
    .addOption(botOption())
    .addOption(timeLimitOption())
    .addOption(botLogOption())
    .addOption(rulesOption())
    .addOption(setOption())
    .addOption(maxTurnsOption())
    .addOption(seedOption())
    .addOption(workersOption())
    .addOption(reportOption());
  addRunOptions(command).action(runAction(planSimulation));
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
