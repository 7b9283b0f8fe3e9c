import { MOST_GAMES_IN_RUN } from '@parlor/arena/runs';
import { risk } from '@parlor/core/risk';
import type { Command } from 'commander';
import { addHelp } from '../game-options.ts';
import {
  jsonOption,
  maxTurnsOption,
  rulesOption,
  seedOption,
  setOption,
  wholeNumberFrom,
  workersOption,
} from '../options.ts';
import { reportOption } from '../reports.ts';
import type { BalanceOptions } from './map-balance.ts';
import { checkMaps } from './map-check.ts';
import { listAllMaps, showMap } from './map-show.ts';

const USUAL_GAMES = 1000;

export function defineMapCommand(command: Command): void {
  command.description('List, show, check and judge Risk maps, in the Conquest or the Domination format.');
  addHelp(command, [
    'parlor map list',
    'parlor map show rome',
    'parlor map check atlantis.map',
    'parlor map balance isles',
  ]);

  const list = command
    .command('list')
    .description('list the built-in maps, and those in your maps folder')
    .addOption(jsonOption())
    .action(listAllMaps);
  addHelp(list, ['parlor map list', 'parlor map list --json']);

  const show = command
    .command('show')
    .description("print a map's continents, territories and neighbours")
    .argument('<map>', 'a file, or the name of a built-in map or of one in your maps folder')
    .addOption(jsonOption())
    .action(showMap);
  addHelp(show, ['parlor map show world', 'parlor map show atlantis.map --json']);

  const check = command
    .command('check')
    .description('report errors and warnings; exit with 1 if a map is invalid')
    .argument('<file...>', 'map files, folders of them, or names of maps')
    .option('--strict', 'turn warnings into errors')
    .addOption(jsonOption())
    .action(checkMaps);
  addHelp(check, ['parlor map check atlantis.map', 'parlor map check --strict maps/*.map --json']);

  const balance = command
    .command('balance')
    .description('let hard bots play a map, and report how its seats and continents do')
    .argument('<map>', 'a file, or the name of a built-in map or of one in your maps folder')
    .option(
      '--seats <k>',
      'players in a game (default: 4, or fewer on a tiny map)',
      wholeNumberFrom(...risk.seats),
    )
    .option('--games <g>', 'games to play', wholeNumberFrom(1, MOST_GAMES_IN_RUN), USUAL_GAMES)
    .addOption(rulesOption())
    .addOption(setOption())
    .addOption(maxTurnsOption())
    .addOption(seedOption())
    .addOption(workersOption())
    .addOption(reportOption())
    .addOption(jsonOption())
    .action(async (map: string, options: BalanceOptions) =>
      (await import('./map-balance.ts')).judgeBalance(map, options, balance),
    );
  addHelp(balance, [
    'parlor map balance world --games 400 --report world.html',
    'parlor map balance atlantis.map --seats 2 --games 200 --set cards=fixed --json',
  ]);
}
