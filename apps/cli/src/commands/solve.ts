import { tableFrom } from '@parlor/ai';
import { type GameDefinition, required } from '@parlor/arena';
import type { Command } from 'commander';
import { withCoaching } from '../coaching.ts';
import { addHelp, gameArgument, gamesInHelp, partOf, settingsFor, withGame } from '../game-options.ts';
import { jsonOption, setOption, workersOption } from '../options.ts';
import { print, printJson } from '../output.ts';

interface SolveOptions {
  readonly set?: readonly string[];
  readonly fresh?: boolean;
  readonly workers?: number;
  readonly json?: boolean;
}

async function solve(game: GameDefinition, options: SolveOptions): Promise<void> {
  const solver = await partOf(game, 'solver', 'has no solve command');
  const settings = settingsFor(game, options.set);
  const spec = required(solver.table(settings));
  const began = performance.now();
  const tables = await withCoaching(options, (dependencies) =>
    dependencies.tables.load([spec], dependencies.onProgress),
  );
  const { json, lines } = solver.report(settings, tableFrom(tables, spec));
  const seconds = Math.round(performance.now() - began) / 1000;
  if (options.json) printJson({ game: game.name, settings, seconds, ...json });
  else print([...lines, `It took ${seconds.toFixed(2)} s.`]);
}

export async function defineSolveCommand(command: Command, args: readonly string[]): Promise<void> {
  const games = await gamesInHelp(args, ({ solver }) => solver);
  command
    .description('Solve a game under its settings, and cache the table for its master and the coach.')
    .addArgument(gameArgument(games))
    .addOption(setOption())
    .option('--fresh', 'compute the table again, whatever the cache holds')
    .addOption(workersOption())
    .addOption(jsonOption())
    .action(withGame(solve));
  addHelp(command, ['parlor solve yatzy', 'parlor solve farkle --set target=10000 --json'], games);
}
