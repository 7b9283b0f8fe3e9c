import { join } from 'node:path';
import { gameWord } from '@parlor/arena';
import { exchangeLines, type ExplainedFault, type Fault, type Trial } from '@parlor/arena/outside';
import {
  whyUnrated,
  spellElo,
  spellEloInterval,
  spellShare,
  spellShareInterval,
  type Summary,
} from '@parlor/arena/tournament';
import { counted, grouped, listed, printable } from '@parlor/core';
import { writeWhole } from '@parlor/platform';
import { inColumns } from '@parlor/platform/width';
import { settingWords, shellLine } from '../reports/command.ts';
import type { LeftOut } from './enrolment.ts';
import type { Student } from './student.ts';

const MOST_REASONS_SHOWN = 10;
const MOST_GAMES_SHOWN = 5;

/** What a bot had to play under. */
type Terms = Pick<Trial, 'game' | 'settings' | 'timeMs'>;

function advice({ game, settings, timeMs }: Terms): string[] {
  const limit = timeMs === undefined ? [] : ['--time-limit', String(timeMs)];
  return [
    '',
    'To see where it goes wrong, run this with your file or command in place of bot.py:',
    `  parlor bot check ${shellLine([gameWord(game)])} bot.py ${shellLine(['--games', '20', ...settingWords(game, settings), ...limit])}`,
  ];
}

/** Each reason once, with the first games that it cost. */
function faultLines(faults: readonly Fault[]): string[] {
  const reasons = [...new Set(faults.map(({ reason }) => reason))];
  const lines = reasons.slice(0, MOST_REASONS_SHOWN).map((reason) => {
    const games = faults.filter((fault) => fault.reason === reason).map(({ game }) => game);
    const shown = games.length > MOST_GAMES_SHOWN ? [...games.slice(0, MOST_GAMES_SHOWN), 'more'] : games;
    return `  ${games.length === 1 ? 'Game' : 'Games'} ${listed(shown)}: ${reason}`;
  });
  return reasons.length > lines.length ? [...lines, '  Other games had other reasons.'] : lines;
}

const explanationLines = ({ game, reason, lastWords }: ExplainedFault): string[] => [
  '',
  `In game ${game}: ${reason}`,
  ...exchangeLines(lastWords),
];

function resultLines(
  terms: Terms,
  summary: Summary,
  explained: readonly ExplainedFault[],
  name: string,
): string[] {
  const { standings, headToHead, seed } = summary;
  const standing = standings.find(({ player }) => player === name);
  if (standing === undefined) return [];
  const { games, wins, draws, losses, faults, share, shareInterval, elo, eloInterval } = standing;
  const place = 1 + standings.filter((other) => other.share > share).length;
  const meetings = headToHead
    .filter(({ player }) => player === name)
    .sort((one, other) => other.share - one.share);
  const reasons = faultLines(summary.faults.filter(({ player }) => player === name));
  const explanations = explained.filter(({ player }) => player === name).flatMap(explanationLines);
  return [
    `${name}: place ${place} of ${standings.length} in the ${terms.game.title} tournament (seed ${seed}).`,
    '',
    `Of ${counted(games, 'game')} it won ${wins}, drew ${draws} and lost ${losses}.`,
    `Share of wins: ${spellShare(share)} (95% interval ${spellShareInterval(shareInterval)}).`,
    summary.rated ? `Elo: ${spellElo(elo)} (${spellEloInterval(eloInterval)}).` : whyUnrated(summary),
    '',
    ...inColumns(
      [
        ['opponent', 'games', 'finished ahead', '95% interval'],
        ...meetings.map((row) => [
          row.opponent,
          grouped(row.games),
          spellShare(row.share),
          spellShareInterval(row.shareInterval),
        ]),
      ],
      ['left', 'right', 'right', 'right'],
    ),
    '',
    ...(faults === 0
      ? ['No faults.']
      : [`It forfeited ${counted(faults, 'game')}.`, ...reasons, ...explanations, ...advice(terms)]),
  ];
}

function write(folder: string, name: string, lines: readonly string[]): Promise<void> {
  return writeWhole(join(folder, `${name}.txt`), lines.map((line) => `${printable(line)}\n`).join(''));
}

export async function reportLeftOut(
  folder: string,
  terms: Terms,
  leftOut: readonly LeftOut[],
): Promise<void> {
  for (const { name, reason, details } of leftOut) {
    const heading = `${name} was left out of the ${terms.game.title} tournament.`;
    await write(folder, name, [heading, '', reason, ...(details ? [...details, ...advice(terms)] : [])]);
  }
}

export async function reportResults(
  folder: string,
  terms: Terms,
  summary: Summary,
  explained: readonly ExplainedFault[],
  students: readonly Student[],
): Promise<void> {
  for (const { name, player } of students)
    await write(folder, name, resultLines(terms, summary, explained, player));
}
