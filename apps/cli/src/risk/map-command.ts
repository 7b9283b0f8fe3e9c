import type { Command } from 'commander';
import { addHelp } from '../game-options.ts';
import { jsonOption } from '../options.ts';
import { checkMaps } from './map-check.ts';
import { listAllMaps } from './map-list.ts';
import { showMap } from './map-show.ts';

export function defineMapCommand(command: Command): void {
  command.description('List, show and check Risk maps, in the Conquest or the Domination format.');
  addHelp(command, ['parlor map list', 'parlor map show rome', 'parlor map check atlantis.map']);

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
}
