import { type GameDefinition, seedOrTime } from '@parlor/arena';
import {
  CannotRun,
  exchangeLines,
  type Trial,
  type OutsideBot,
  SPARRING_PARTNER,
  type TrialGame,
  trialGames,
  USUAL_TIME_MS,
} from '@parlor/arena/outside';
import { counted, printable, sum } from '@parlor/core';
import { WrongCall } from '@parlor/platform';
import { inColumns } from '@parlor/platform/width';
import { admit, enrol, openDownload, reportLeftOut } from '@parlor/tournament/class';
import { authorsBot } from '../bot-options.ts';
import { settingsFor } from '../game-options.ts';
import { print, printJson } from '../output.ts';
import { checkClassOptions, type ClassOptions, remarksOn, shownReason } from './bot-class.ts';
import { chosenBoard } from './play.ts';

export const USUAL_GAMES = 4;

interface CheckOptions extends ClassOptions {
  readonly games?: number;
  readonly map?: string;
  readonly set?: readonly string[];
  readonly seed?: number;
  readonly timeLimit?: number;
  readonly json?: boolean;
}

function gameLines({ decisions, place, fault }: TrialGame, number: number): string[] {
  if (fault === undefined) return [`Game ${number}: ${counted(decisions, 'decision')}, place ${place} of 2.`];
  return [`Game ${number}: a fault in step ${fault.step}. ${fault.fault}`, ...exchangeLines(fault)];
}

async function checkBot(trial: Trial, bot: OutsideBot, options: CheckOptions): Promise<void> {
  const { game, seed, timeMs = USUAL_TIME_MS } = trial;
  const { json } = options;
  const games: TrialGame[] = [];
  for await (const played of trialGames(trial, bot, options.games ?? USUAL_GAMES)) {
    games.push(played);
    if (!json) print(gameLines(played, games.length));
    // A bot that never answered would only time out again in the next game.
    if (played.decisions === 0 && played.fault?.received === '') break;
  }
  const faults = games.flatMap(({ fault }, index) => (fault ? { game: index + 1, ...fault } : []));
  const decisions = sum(games.map((played) => played.decisions));
  const slowestMs = Math.max(...games.map((played) => played.slowestMs));
  if (faults.length > 0) process.exitCode = 1;
  if (json) return printJson({ game: game.name, seed, games: games.length, decisions, slowestMs, faults });
  const found = faults.length === 0 ? 'No fault' : counted(faults.length, 'fault');
  const pace = decisions > 1 ? ` The slowest decision took ${slowestMs} of ${timeMs} ms.` : '';
  print([`${found} in ${counted(games.length, 'game')} against ${SPARRING_PARTNER}, seed ${seed}.${pace}`]);
}

async function checkClass(
  trial: Trial,
  source: string,
  { anonymous, botReports, games, json }: CheckOptions,
): Promise<void> {
  const download = await openDownload(source);
  const { students, bots, leftOut } = await admit(
    trial,
    enrol(trial.game, await download.prepare(), [], anonymous),
    { games },
  );
  if (botReports !== undefined) await reportLeftOut(botReports, trial, { leftOut, students });
  if (leftOut.length > 0) process.exitCode = 1;
  const entries = students.map((student) => ({
    player: student.player,
    ...(!anonymous && {
      id: student.id,
      late: student.late,
      program: student.program ?? null,
      sameAs: student.sameAs,
    }),
    reason: student.reason === undefined ? null : shownReason(student),
  }));
  if (json) return printJson({ game: trial.game.name, entries });
  const rows = entries.map(({ player, program, late, reason }) => [
    late ? `${player} (late)` : player,
    ...(anonymous ? [] : [program ?? '-']),
    reason === null ? 'plays' : `left out. ${reason}`,
  ]);
  print([
    ...inColumns(rows),
    '',
    ...remarksOn(download, students, anonymous),
    `${bots.length} of ${counted(students.length, 'entry', 'entries')} can play.`,
  ]);
}

/** Its author wants all that the compiler said, and not only the first error. */
function tellDetails(error: unknown): never {
  if (error instanceof CannotRun)
    for (const line of error.details ?? []) process.stderr.write(`${printable(line)}\n`);
  throw error;
}

export async function checkBots(
  game: GameDefinition,
  words: readonly string[],
  options: CheckOptions,
): Promise<void> {
  checkClassOptions(options);
  const { bots: source, timeLimit: timeMs } = options;
  if ((source === undefined) === (words.length === 0))
    throw new WrongCall('Name either one bot, such as bot.py, or a class with --bots.');
  const terms = {
    game,
    timeMs,
    settings: settingsFor(game, options.set),
    board: await chosenBoard(game, options.map),
  };
  // A class gets the games that a tournament would check it with.
  if (source !== undefined) return checkClass({ ...terms, seed: options.seed ?? 0 }, source, options);
  return checkBot(
    { ...terms, seed: seedOrTime(options.seed) },
    await authorsBot(words).catch(tellDetails),
    options,
  );
}
