import { join } from 'node:path';
import { type PlayedGame, unpackText } from '@parlor/arena/runs';
import { type GameResult, winnerOrDraw } from '@parlor/arena/tournament';
import { counted, printable } from '@parlor/core';
import { writeWhole } from '@parlor/platform';
import pLimit from 'p-limit';

const LONGEST_MAP_IN_NAME = 40;
const RECORDS_AT_ONCE = 8;

/** Sorts in schedule order, and is a plain name on every file system, whatever the map is called. */
export function recordName({ number, map }: Pick<GameResult, 'number' | 'map'>, scheduled: number): string {
  const words = (map ?? '')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .slice(0, LONGEST_MAP_IN_NAME)
    .match(/[a-z\d]+/gi);
  return `${['game', String(number).padStart(String(scheduled).length, '0'), ...(words ?? [])].join('-')}.json`;
}

async function writeRecord(
  folder: string,
  { result, record }: PlayedGame<GameResult>,
  scheduled: number,
): Promise<void> {
  if (record !== undefined) await writeWhole(join(folder, recordName(result, scheduled)), unpackText(record));
}

function commentaryText({ result, commentary }: PlayedGame<GameResult>, scheduled: number): string {
  if (commentary === undefined) return '';
  const { number, map, players, turns } = result;
  const lines = [
    `== Game ${number} of ${scheduled}${map === null ? '' : ` on ${map}`}: ${players.join(', ')} ==`,
    ...unpackText(commentary).split('\n'),
    `== Game ${number}: ${winnerOrDraw(result)}, after ${counted(turns, 'turn')} ==`,
    '',
  ];
  return lines.map((line) => `${printable(line)}\n`).join('');
}

/** Waits until the lines are out, so that a slow reader holds the run back instead of filling memory. */
function printCommentary(game: PlayedGame<GameResult>, scheduled: number): Promise<void> {
  return new Promise((written) => process.stderr.write(commentaryText(game, scheduled), () => written()));
}

/** Writes the games' records and prints their commentaries, a few at a time, since each may run to megabytes. */
export async function putOutGames(
  games: readonly PlayedGame<GameResult>[],
  scheduled: number,
  recordsFolder?: string,
): Promise<void> {
  if (recordsFolder !== undefined)
    await pLimit(RECORDS_AT_ONCE).map(games, (game) => writeRecord(recordsFolder, game, scheduled));
  for (const game of games) if (game.commentary !== undefined) await printCommentary(game, scheduled);
}
