import { join } from 'node:path';
import {
  grouped,
  spellElo,
  spellEloInterval,
  spellShare,
  spellShareInterval,
  type Summary,
} from '@parlor/arena/tournament';
import { counted, type GameId, GAMES, printable } from '@parlor/core';
import { inColumns, writeWhole } from '@parlor/platform';
import type { Entrants, LeftOut } from './folder.ts';

const MOST_FAULTS_SHOWN = 10;

const advice = (game: GameId): string =>
  `To see each line and your standard error: parlor bot check ${game} "YOUR COMMAND"`;

function resultLines(summary: Summary, name: string): string[] {
  const { game, standings, headToHead, seed } = summary;
  const standing = standings.find(({ player }) => player === name);
  if (standing === undefined) return [];
  const { games, wins, draws, losses, faults, share, shareInterval, elo, eloInterval } = standing;
  const place = 1 + standings.filter((other) => other.share > share).length;
  const meetings = headToHead
    .filter(({ player }) => player === name)
    .sort((one, other) => other.share - one.share);
  const reasons = summary.faults.filter(({ player }) => player === name).slice(0, MOST_FAULTS_SHOWN);
  return [
    `${name}: place ${place} of ${standings.length} in the ${GAMES[game].title} tournament (seed ${seed}).`,
    '',
    `Of ${counted(games, 'game')} it won ${wins}, drew ${draws} and lost ${losses}.`,
    `Share of wins: ${spellShare(share)} (95% interval ${spellShareInterval(shareInterval)}).`,
    `Elo: ${spellElo(elo)} (${spellEloInterval(eloInterval)}).`,
    '',
    ...inColumns(
      [
        ['opponent', 'games', 'ahead'],
        ...meetings.map((row) => [row.opponent, grouped(row.games), spellShare(row.share)]),
      ],
      ['left', 'right', 'right'],
    ),
    '',
    faults === 0
      ? 'No faults.'
      : `It forfeited ${counted(faults, 'game')}${faults > reasons.length ? ', first these' : ''}:`,
    ...reasons.map(({ game: number, reason }) => `  Game ${number}: ${reason}`),
    ...(faults === 0 ? [] : ['', advice(game)]),
  ];
}

function write(folder: string, name: string, lines: readonly string[]): Promise<void> {
  return writeWhole(join(folder, `${name}.txt`), lines.map((line) => `${printable(line)}\n`).join(''));
}

export async function reportLeftOut(
  folder: string,
  game: GameId,
  leftOut: readonly LeftOut[],
): Promise<void> {
  for (const { name, reason, details = [] } of leftOut) {
    const heading = `${name} was left out of the ${GAMES[game].title} tournament.`;
    await write(folder, name, [heading, '', reason, ...details, '', advice(game)]);
  }
}

export async function reportResults(folder: string, summary: Summary, bots: Entrants['bots']): Promise<void> {
  for (const { name } of bots) await write(folder, name, resultLines(summary, name));
}
