import { join } from 'node:path';
import { type PlayedGame, winnerOrDraw } from '@parlor/arena/tournament';
import { counted, printable } from '@parlor/core';
import { writeWhole } from '@parlor/platform';

const LONGEST_MAP_IN_NAME = 40;

/** Sorts in schedule order, and is a plain name on every file system, whatever the map is called. */
export function recordName(
  { number, map }: Pick<PlayedGame['result'], 'number' | 'map'>,
  scheduled: number,
): string {
  const words = (map ?? '')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .slice(0, LONGEST_MAP_IN_NAME)
    .match(/[a-z\d]+/gi);
  return `${['game', String(number).padStart(String(scheduled).length, '0'), ...(words ?? [])].join('-')}.json`;
}

export async function writeRecords(
  folder: string,
  games: readonly PlayedGame[],
  scheduled: number,
): Promise<void> {
  await Promise.all(
    games.flatMap(({ result, record }) =>
      record === undefined ? [] : writeWhole(join(folder, recordName(result, scheduled)), record),
    ),
  );
}

function commentaryText({ result, commentary }: PlayedGame, scheduled: number): string {
  if (commentary === undefined) return '';
  const { number, map, players, turns } = result;
  const lines = [
    `== Game ${number} of ${scheduled}${map === null ? '' : ` on ${map}`}: ${players.join(', ')} ==`,
    ...commentary,
    `== Game ${number}: ${winnerOrDraw(result)}, after ${counted(turns, 'turn')} ==`,
    '',
  ];
  return lines.map((line) => `${printable(line)}\n`).join('');
}

/** Waits until the lines are out, so that a slow reader holds the run back instead of filling memory. */
export function printCommentaries(games: readonly PlayedGame[], scheduled: number): Promise<void> {
  const text = games.map((game) => commentaryText(game, scheduled)).join('');
  return new Promise((written) => process.stderr.write(text, () => written()));
}
