import { basename, parse } from 'node:path';
import { botOf, requireStart, USUAL_TIME_MS } from '@parlor/arena/outside';
import { WrongCall } from '@parlor/platform';
import { inColumns } from '@parlor/platform/width';
import { playByProgram, type ProgramResult, tableUrl } from '@parlor/server/client';
import { LONGEST_PLAYER_NAME } from '@parlor/table/protocol';
import { type Command, InvalidArgumentError } from 'commander';
import { timeLimitOption } from '../bot-options.ts';
import { addHelp } from '../game-options.ts';
import { joinSeat, tokenFolder } from '../network.ts';
import { jsonOption } from '../options.ts';
import { print, printJson, warn } from '../output.ts';
import { onTerminal, withScreens } from '../screens.ts';

interface JoinOptions {
  readonly name?: string;
  readonly bot?: string;
  readonly timeLimit?: number;
  readonly json?: boolean;
}

function playerName(typed: string): string {
  if (typed.trim().length <= LONGEST_PLAYER_NAME) return typed.trim();
  throw new InvalidArgumentError(`A name has at most ${LONGEST_PLAYER_NAME} characters.`);
}

function resultLines({ players, seat, outcome: { places, scores } }: ProgramResult): string[] {
  const rows = players
    .map((name, index) => ({ name: index === seat ? `${name} (yours)` : name, index }))
    .sort((one, other) => places[one.index] - places[other.index])
    .map(({ name, index }) => [String(places[index]), name, String(scores[index])]);
  return inColumns([['place', 'player', 'score'], ...rows], ['right', 'left', 'right']);
}

async function joinWithBot(link: string, command: string, options: JoinOptions): Promise<void> {
  const program = await botOf(options.name ?? 'bot', command);
  const words = program.source ?? program.words;
  // "python3 sly.py" sits as "sly".
  const file = words.findLast((word) => /\.[a-z]+$/i.test(word)) ?? words[0];
  const name = options.name || parse(basename(file)).name.slice(0, LONGEST_PLAYER_NAME);
  const bot = { ...program, name };
  await requireStart([bot]);
  const result = await playByProgram(link, {
    ...{ name, bot, tokenFolder: tokenFolder(), timeMs: options.timeLimit ?? USUAL_TIME_MS },
    onNotKept: warn,
    onLog: (text) =>
      text
        .trimEnd()
        .split('\n')
        .forEach((line) => warn(`${name}: ${line}`)),
    onSeated: ({ players, seat, view }) =>
      warn(`${players[seat ?? 0]} has a seat${view === null ? ', and waits for the others' : ''}.`),
    onConnection: (connected) =>
      warn(connected ? 'Connected again.' : 'The connection is lost. Trying again.'),
  });
  if (options.json) printJson(result);
  else print(resultLines(result));
}

async function joinTable(link: string, options: JoinOptions): Promise<void> {
  tableUrl(link);
  if (options.bot !== undefined) return joinWithBot(link, options.bot, options);
  if (options.json || options.timeLimit !== undefined)
    throw new WrongCall('--json and --time-limit go with --bot.');
  if (!onTerminal())
    throw new WrongCall(
      'Without a terminal, name the program that plays with --bot COMMAND, or open the link in a browser.',
    );
  // The screens have the terminal until they close.
  let notKept: string | undefined;
  await withScreens((tui, services) =>
    tui.showServed(async (events) => {
      const seat = await joinSeat(link, options, events);
      notKept = seat.notKept;
      return seat;
    }, services),
  );
  if (notKept !== undefined) warn(notKept);
}

export function defineJoinCommand(command: Command): void {
  command
    .description('Take a seat at a table of parlor serve. The same link and name lead back to that seat.')
    .argument('<url>', "the table's link, such as http://192.168.1.20:7700/KMTR")
    .option('--name <name>', 'what the others see', playerName)
    .option(
      '--bot <command>',
      'let a program play one game, by its file or its command. It runs with your rights',
    )
    .addOption(timeLimitOption())
    .addOption(jsonOption())
    .action(joinTable);
  addHelp(command, ['parlor join http://192.168.1.20:7700/KMTR --name Sly --bot "python3 bot.py"']);
}
