import { tableFrom } from '@parlor/ai';
import { required } from '@parlor/arena';
import type { GameId } from '@parlor/core';
import type { Command } from 'commander';
import { withCoaching } from '../coaching.ts';
import { gamesWith, skillOf } from '../skills.ts';
import { addHelp, gameArgument, settingsFor } from '../game-options.ts';
import { jsonOption, setOption, workersOption } from '../options.ts';
import { print, printJson } from '../output.ts';

interface SolveOptions {
  readonly set?: readonly string[];
  readonly fresh?: boolean;
  readonly workers?: number;
  readonly json?: boolean;
}

async function solve<K extends GameId>(game: K, options: SolveOptions): Promise<void> {
  const solver = skillOf(game, 'solver', 'solve');
  const settings = settingsFor(game, options.set);
  const spec = required(solver.table(settings));
  const began = performance.now();
  const tables = await withCoaching(options, (means) => means.tables.load([spec], means.onProgress));
  const { json, lines } = solver.report(settings, tableFrom(tables, spec));
  const seconds = Math.round(performance.now() - began) / 1000;
  if (options.json) printJson({ game, settings, seconds, ...json });
  else print([...lines, `It took ${seconds.toFixed(2)} s.`]);
}

export function defineSolveCommand(command: Command): void {
  const games = gamesWith('solver');
  command
    .description('Solve a game under its settings, and cache the table for its master and the coach.')
    .addArgument(gameArgument('<game>', games))
    .addOption(setOption())
    .option('--fresh', 'compute the table again, whatever the cache holds')
    .addOption(workersOption())
    .addOption(jsonOption())
    .action(solve);
  addHelp(command, ['parlor solve yatzy', 'parlor solve farkle --set target=10000 --json'], games);
}
