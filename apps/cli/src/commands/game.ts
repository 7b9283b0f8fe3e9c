import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import {
  BUILT_IN_GAMES,
  type GameDefinition,
  gameFromCode,
  isGamePath,
  loadGame,
  ownGameFile,
  ownGames,
  readGameCode,
} from '@parlor/arena';
import { AuthorMistake, checkGame, type CheckReport, type Fault } from '@parlor/arena/game-files';
import { counted, folded, grouped, listed } from '@parlor/core';
import { Failure, inPlainColumns, userFolders, writeWhole, WrongCall } from '@parlor/platform';
import { shellLine } from '@parlor/tournament/reports';
import type { Command } from 'commander';
import { addHelp } from '../game-options.ts';
import { jsonOption, setOption, wholeNumberFrom } from '../options.ts';
import { print, printJson } from '../output.ts';
import starter from './game-starter.js.txt?raw';

const MOST_CHECKED_GAMES = 1_000_000;
const LONGEST_NAME = 30;
/** Of a long way to a fault, this many are printed at its start and at its end. */
const STEPS_PRINTED = 6;
const LONGEST_VALUE = 600;

interface CheckOptions {
  readonly games?: number;
  readonly set?: readonly string[];
  readonly seed: number;
  readonly json?: boolean;
}

/** "My Race!.js" holds the game "my-race". */
function nameFor(path: string): string {
  const words = folded(parse(path).name)
    .slice(0, LONGEST_NAME)
    .match(/[\p{L}\p{N}]+/gu);
  const name = words?.join('-') ?? 'race';
  return BUILT_IN_GAMES.includes(name) ? `my-${name}` : name;
}

function nextCommands({ bots, seats: [least, most], solver }: GameDefinition, word: string): string[] {
  const names = bots.map(({ name }) => name).filter((name) => name !== 'master');
  const players = Array.from({ length: Math.max(2, least) }, (_, seat) => names.at(-1 - seat) ?? names[0]);
  return [
    ['play', word],
    most === 1
      ? ['simulate', word, '--player', players[0], '--count', '100']
      : ['tournament', word, '--players', players.join()],
    ...(solver ? [['solve', word]] : []),
  ].map((words) => `  parlor ${shellLine(words)}`);
}

async function newGame(typed: string): Promise<void> {
  const inFolder = !isGamePath(typed);
  const wished = inFolder ? join(userFolders().games, `${nameFor(typed)}.js`) : typed;
  const path = /\.m?js$/i.test(wished) ? wished : `${wished}.js`;
  const text = starter.replace('NAME', nameFor(path));
  if (existsSync(path)) throw new Failure(`Cannot write ${path}: file already exists.`);
  await writeWhole(path, text);
  const word = inFolder ? nameFor(path) : path;
  print([
    `Wrote ${path}: a small race, to change into your own game. Then:`,
    `  parlor ${shellLine(['game', 'check', word])}`,
    ...nextCommands(await gameFromCode({ path, text }), word),
  ]);
}

function spelled(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

function faultLines({ message, seats, settings, steps, state }: Fault): string[] {
  const told = steps.map(
    ({ seat, action, luck }, index) =>
      `    ${index + 1}. seat ${seat}: ${spelled(action)}${luck && `, and ${luck}`}`,
  );
  const skipped = told.length - 2 * STEPS_PRINTED;
  if (skipped > 1) told.splice(STEPS_PRINTED, skipped, `    … ${grouped(skipped)} more; --json has them all`);
  const when =
    state === null ? 'at the set-up' : steps.length === 0 ? 'before the first step' : 'by these steps:';
  return [
    message,
    `  With ${listed([counted(seats, 'seat'), ...settings])}, ${when}`,
    ...told,
    ...(state === null ? [] : [`  The last state: ${spelled(state)}`]),
    '',
  ];
}

async function pathOf(typed: string): Promise<string> {
  const path = isGamePath(typed) ? typed : ((await ownGameFile(typed)) ?? (await loadGame(typed)).code?.path);
  if (path === undefined) throw new WrongCall(`${typed} is built in. Name a game file, such as pig.js.`);
  return path;
}

async function check(typed: string, options: CheckOptions): Promise<void> {
  const code = await readGameCode(await pathOf(typed));
  let report: CheckReport;
  try {
    report = checkGame(code, options);
  } catch (error) {
    if (!(error instanceof AuthorMistake && options.json)) throw error;
    const fault = { message: error.message, seats: 0, settings: [], steps: [], state: null };
    report = { games: 0, steps: 0, faults: [fault], notes: [] };
  }
  const { games, steps, faults, notes } = report;
  if (faults.length > 0) process.exitCode = 1;
  if (options.json) return printJson({ ok: faults.length === 0, ...report });
  const played = `${grouped(games)} ${games === 1 ? 'game' : 'games'} and ${grouped(steps)} steps`;
  print([...faults.flatMap(faultLines), ...notes.map((note) => `Note: ${note}`)]);
  if (faults.length > 0) return print([`${counted(faults.length, 'fault')} in ${played}.`]);
  const game = await gameFromCode(code);
  print([
    `${game.title}: no fault in ${played}. Its bots are ${listed(game.bots.map(({ name }) => name))}. Next:`,
    ...nextCommands(game, typed),
  ]);
}

async function list(): Promise<void> {
  const found = await ownGames();
  const rows = found.flatMap((game) =>
    game.ok ? [[game.value.name, parse(game.value.code?.path ?? '').base, game.value.summary]] : [],
  );
  print([
    `${counted(found.length, 'game file')} in ${userFolders().games}`,
    ...inPlainColumns(rows),
    ...found.flatMap((game) => (game.ok ? [] : game.reason)),
  ]);
}

export function defineGameCommand(command: Command): void {
  command.description(
    'Write a game of your own in one JavaScript file. Every command that takes a game takes its path, or its name once it is in your games folder. A game file is code, and runs with your rights.',
  );
  addHelp(command, ['parlor game new race.js', 'parlor game check race.js', 'parlor play race.js']);

  const start = command
    .command('new')
    .description('write a small game that works, with comments')
    .argument('<file>', 'a new file; a bare name, such as race, makes one in your games folder')
    .action(newGame);
  addHelp(start, ['parlor game new race.js']);

  const trial = command
    .command('check')
    .description('play a game file at random, and explain each fault; exit with 1 if there is one')
    .argument('<file>', 'a game file, or the name of one in your games folder')
    .option(
      '--games <g>',
      'games to play (default: 500, or fewer long ones)',
      wholeNumberFrom(1, MOST_CHECKED_GAMES),
    )
    .addOption(setOption())
    .option('--seed <n>', 'another seed tries other games', wholeNumberFrom(0, Number.MAX_SAFE_INTEGER), 1)
    .addOption(jsonOption())
    .action(check);
  addHelp(trial, ['parlor game check pig.js', 'parlor game check pig.js --set goal=20 --games 1000 --json']);

  const own = command
    .command('list')
    .description('show your games folder, and why a file in it cannot be loaded')
    .action(list);
  addHelp(own, ['parlor game list']);
}
