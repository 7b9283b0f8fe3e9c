import { join } from 'node:path';
import { gameWord } from '@parlor/arena';
import { exchangeLines, type ExplainedFault, type Fault, type Trial } from '@parlor/arena/outside';
import {
  ranksOf,
  spellElo,
  spellEloInterval,
  spellShare,
  spellShareInterval,
  type Summary,
  whyUnrated,
} from '@parlor/arena/tournament';
import { counted, grouped, listed, printable } from '@parlor/core';
import { writeWhole } from '@parlor/platform';
import { inColumns } from '@parlor/platform/width';
import { settingWords, shellLine } from '../reports/command.ts';
import type { Entrants } from './enrolment.ts';
import { type Student, typedProgram } from './student.ts';

const MOST_REASONS_SHOWN = 10;
const MOST_GAMES_SHOWN = 5;

/** What a bot had to play under. */
type Terms = Pick<Trial, 'game' | 'settings' | 'timeMs'>;

function advice({ game, settings, timeMs }: Terms, student?: Student): string[] {
  const limit = timeMs === undefined ? [] : ['--time-limit', String(timeMs)];
  const bot = student ? typedProgram(student) : '.';
  return [
    '',
    'To see where it goes wrong, run this in a folder with what you handed in:',
    `  ${shellLine(['parlor', 'bot', 'check', gameWord(game), bot, '--games', '20', ...settingWords(game, settings), ...limit])}`,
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

const section = (heading: string, lines: readonly string[]): string[] => [
  '',
  heading,
  '-'.repeat(heading.length),
  ...lines,
];

/** What costs most comes first: faults, then weak moves. */
function resultLines(
  terms: Terms,
  summary: Summary,
  explained: readonly ExplainedFault[],
  student: Student,
  coached: readonly string[],
): string[] {
  const { standings, headToHead, seed } = summary;
  const isOwn = ({ player }: { readonly player: string }): boolean => player === student.player;
  const standing = standings.find(isOwn);
  if (standing === undefined) return [];
  const { games, wins, draws, losses, faults, share, shareInterval, elo, eloInterval } = standing;
  const meetings = headToHead.filter(isOwn).sort((one, other) => other.share - one.share);
  const ranks = ranksOf(summary);
  const rank = ranks.get(student.player);
  if (rank === undefined) return [`The tournament was stopped before ${student.name} had played.`];
  const equals = [...ranks.values()].filter((other) => other === rank).length - 1;
  const shown = student.name === student.player ? '' : `, shown as ${student.player}`;
  return [
    `${student.name}${shown}: place ${rank} of ${standings.length} in the ${terms.game.title} tournament (seed ${seed}).`,
    ...(equals > 0 ? [`It shares that place with ${counted(equals, 'other')}.`] : []),
    '',
    ...(student.program === undefined ? [] : [`Parlor ran ${student.program}.`]),
    `Of ${counted(games, 'game')} it won ${wins}, drew ${draws} and lost ${losses}.`,
    `Share of wins: ${spellShare(share)} (95% interval ${spellShareInterval(shareInterval)}).`,
    summary.rated ? `Elo: ${spellElo(elo)} (${spellEloInterval(eloInterval)}).` : whyUnrated(summary),
    ...(faults === 0
      ? ['No faults.']
      : section('Faults', [
          `It forfeited ${counted(faults, 'game')}.`,
          ...faultLines(summary.faults.filter(isOwn)),
          ...explained.filter(isOwn).flatMap(explanationLines),
          ...advice(terms, student),
        ])),
    ...section("The coach's verdict", coached),
    ...section(
      'Opponents',
      inColumns(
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
    ),
  ];
}

function write(folder: string, name: string, lines: readonly string[]): Promise<void> {
  return writeWhole(join(folder, `${name}.txt`), lines.map((line) => `${printable(line)}\n`).join(''));
}

export async function reportLeftOut(
  folder: string,
  terms: Terms,
  { leftOut, students }: Pick<Entrants, 'leftOut' | 'students'>,
): Promise<void> {
  for (const { name, reason, details } of leftOut) {
    const student = students.find((one) => one.name === name);
    const heading = `${name} was left out of the ${terms.game.title} tournament.`;
    await write(folder, name, [
      heading,
      '',
      reason,
      ...(details ? [...details, ...advice(terms, student)] : []),
    ]);
  }
}

/** `coached` is from `coachReports`. */
export async function reportResults(
  folder: string,
  terms: Terms,
  summary: Summary,
  explained: readonly ExplainedFault[],
  students: readonly Student[],
  coached?: ReadonlyMap<string, readonly string[]>,
): Promise<void> {
  for (const student of students) {
    const verdict = coached?.get(student.name) ?? [
      'The run was stopped before the coach had reviewed its moves.',
    ];
    await write(folder, student.name, resultLines(terms, summary, explained, student, verdict));
  }
}
