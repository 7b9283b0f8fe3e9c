import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import {
  coachOf,
  coachRefusal,
  type GameDefinition,
  isOutside,
  playersInFile,
  replayFile,
} from '@parlor/arena';
import { assess, assessmentLines, type PlayersGame, sampleOf } from '@parlor/arena/coaching';
import { isFolder } from '@parlor/arena/outside';
import {
  counted,
  didYouMean,
  folded,
  type GameRecord,
  listedBriefly,
  quoted,
  sourceChange,
  termsOf,
} from '@parlor/core';
import { Failure, systemFailure, WrongCall } from '@parlor/platform';
import { askCommand } from '@parlor/tournament/reports';
import { withCoaching } from '../coaching.ts';
import { type GameFileOptions, givenGames } from '../game-options.ts';
import { print, printJson, warn } from '../output.ts';

/** They are held in memory together. */
const MOST_GAMES_REVIEWED = 200;
const MOST_NAMES_LISTED = 12;

export interface ReviewOptions extends GameFileOptions {
  readonly player?: string;
  readonly bot?: string;
  readonly decisions?: number;
  readonly workers?: number;
  readonly json?: boolean;
}

/** The players of each record, by its path. Other files, such as a report or a Mac's `._` copies, are passed over. */
async function recordsIn(folder: string): Promise<Map<string, string[]>> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
    throw systemFailure(error, `read ${folder}`);
  });
  const names = entries.flatMap((entry) =>
    !entry.isDirectory() && /^[^.].*\.json$/i.test(entry.name) ? entry.name : [],
  );
  const records = new Map<string, string[]>();
  const others: string[] = [];
  for (const name of names.sort()) {
    const players = await playersInFile(join(folder, name));
    if (players.ok) records.set(join(folder, name), players.value);
    else others.push(`${name}: ${players.reason}`);
  }
  if (records.size === 0)
    throw new Failure(
      `${folder} holds no game record. ${others[0] ?? 'Write some with parlor tournament --records DIR.'}`,
    );
  if (others.length > 0)
    warn(`Passed over ${counted(others.length, 'file')} that cannot be read as a record. ${others[0]}`);
  return records;
}

/** The player's name as the records spell it, and the files of its games. */
async function filesOf(
  path: string,
  typed: string | undefined,
  given: readonly GameDefinition[],
): Promise<{ player: string; files: string[] }> {
  const records = (await isFolder(path))
    ? await recordsIn(path)
    : new Map([[path, (await replayFile(path, given)).record.seats.map(({ name }) => name)]]);
  const names = [...new Set([...records.values()].flat())].sort();
  const choose = `Choose ${listedBriefly(names, MOST_NAMES_LISTED, 'or')}.`;
  if (typed === undefined)
    throw new WrongCall(`A folder is reviewed for one player: add --player NAME. ${choose}`);
  const player = names.find((name) => name === typed) ?? names.find((name) => folded(name) === folded(typed));
  if (player === undefined)
    throw new WrongCall(`${path} has no game of ${quoted(typed)}.${didYouMean(typed, names)} ${choose}`);
  return { player, files: [...records].flatMap(([file, players]) => (players.includes(player) ? file : [])) };
}

interface Opened {
  readonly game: GameDefinition;
  readonly games: readonly PlayersGame[];
}

/** Costs on two scales have no mean, so the first game's scale holds. */
function otherScale(game: GameDefinition, record: GameRecord, first?: PlayersGame): string | undefined {
  const [own, wanted] = [record, first?.record ?? record].map(
    (one) => coachOf(game, termsOf(one)).scale.name,
  );
  return own === wanted
    ? undefined
    : `Their moves are valued by the ${own}, and the others' by the ${wanted}. Give them a folder of their own.`;
}

async function openGames(
  files: readonly string[],
  player: string,
  given: readonly GameDefinition[],
): Promise<Opened> {
  const { game } = await replayFile(files[0], given);
  const games: PlayersGame[] = [];
  const warnings = new Set<string | undefined>();
  let refusal: string | undefined;
  for (const file of files) {
    const { game: own, record } = await replayFile(file, given);
    if (own.name !== game.name)
      throw new Failure(
        `${files[0]} is of ${game.title} and ${file} of ${own.title}. Give each game a folder of its own.`,
      );
    warnings.add(sourceChange(game, record.source));
    const unsupported = coachRefusal(game, termsOf(record)) ?? otherScale(game, record, games.at(0));
    refusal ??= unsupported;
    if (unsupported === undefined)
      games.push({ label: file, record, seat: record.seats.findIndex(({ name }) => name === player) });
  }
  if (games.length === 0) throw new Failure(refusal);
  if (refusal !== undefined) warn(`Passed over ${counted(files.length - games.length, 'game')}. ${refusal}`);
  for (const change of warnings)
    if (change !== undefined) warn(`${change} The records' steps still give their outcomes.`);
  return { game, games };
}

/** The coach's verdict on one player, over a folder of records or one file. */
export async function reviewPlayer(path: string, options: ReviewOptions): Promise<void> {
  const given = await givenGames(options);
  const { player, files } = await filesOf(path, options.player, given);
  const { game, games } = await openGames(sampleOf(files, MOST_GAMES_REVIEWED).sort(), player, given);
  const coach = coachOf(game, termsOf(games[0].record));
  const found = await withCoaching(options, (dependencies) =>
    assess(game, games, options.decisions ?? coach.budget, dependencies),
  );
  const seating = games[0].record.seats[games[0].seat];
  const isProgram = isOutside(game, seating);
  const bot = options.bot ?? (isProgram || seating.rights.person ? undefined : seating.player);
  const commands = found.costliest.map((move) => askCommand(move.game.label, move.id, { game, bot }));
  if (options.json) {
    const costliest = found.costliest.map(({ game: { label, seat }, ...move }, index) => ({
      file: label,
      seat,
      ...move,
      command: commands[index],
    }));
    return printJson({
      game: game.name,
      player,
      scale: coach.scale.name,
      played: files.length,
      ...found,
      costliest,
    });
  }
  const needsBot = isProgram && bot === undefined && commands.length > 0;
  print([
    `${player} at ${game.title}, reviewed.`,
    '',
    ...assessmentLines(found, coach, { played: files.length, commands }),
    ...(needsBot
      ? ['', 'These commands show the question. To have them put it to your bot, review with --bot FILE.']
      : []),
  ]);
}
