import type { GameDefinition } from '@parlor/arena';
import { solveGame } from '@parlor/arena/coaching';
import type { Command } from 'commander';
import { withCoaching } from '../coaching.ts';
import { addHelp, gameArgument, gamesInHelp, settingsFor, solverOf, withGame } from '../game-options.ts';
import { jsonOption, rulesOption, setOption, workersOption } from '../options.ts';
import { print, printJson } from '../output.ts';

interface SolveOptions {
  readonly set?: readonly string[];
  readonly fresh?: boolean;
  readonly workers?: number;
  readonly json?: boolean;
}

async function solve(game: GameDefinition, options: SolveOptions): Promise<void> {
  const solver = await solverOf(game);
  const settings = settingsFor(game, options.set);
  const { json, lines } = await withCoaching(options, (dependencies) =>
    solveGame(game, solver, settings, dependencies),
  );
  if (options.json) printJson(json);
  else print(lines);
}

export async function defineSolveCommand(command: Command, args: readonly string[]): Promise<void> {
  const games = await gamesInHelp(args, ({ solver }) => solver);
  command
    .description('Solve a game under its settings, and cache the table for its master and the coach.')
    .addArgument(gameArgument(games))
    .addOption(rulesOption())
    .addOption(setOption())
    .option('--fresh', 'compute the table again, whatever the cache holds')
    .addOption(workersOption())
    .addOption(jsonOption())
    .action(withGame(solve));
  addHelp(
    command,
    [
      'parlor solve yatzy',
      'parlor solve farkle --set target=10000 --json',
      'parlor solve pig.js --set goal=20',
    ],
    games,
  );
}
