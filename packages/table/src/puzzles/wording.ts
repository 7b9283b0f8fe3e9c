import { HARDEST } from '@parlor/arena/puzzles';
import { counted } from '@parlor/core';
import type { PuzzleMode } from '../api/puzzles.ts';
import { DAILY_COUNT, type Standing } from './practice.ts';

export const MODE_TITLES: Readonly<Record<PuzzleMode, string>> = {
  daily: 'Daily five',
  run: 'Endless run',
  blunders: 'Your blunders',
};

/** "Wed 30 Dec". */
export function dateInWords(time: Date): string {
  const [weekday, month] = time.toDateString().split(' ');
  return `${weekday} ${time.getDate()} ${month}`;
}

export const inDays = (days: number): string => (days <= 1 ? 'tomorrow' : `in ${days} days`);

export const taskAt = (difficulty: number): string =>
  `Find the best move. ${'★'.repeat(difficulty)}${'☆'.repeat(HARDEST - difficulty)}`;

export const streakInWords = (days: number): string =>
  days === 0 ? 'Finish a daily five to start a streak' : `A streak of ${counted(days, 'day')}`;

export const levelInWords = ({ level }: Standing): string => `Level ${level.toFixed(1)}`;

export function levelChange(before: Standing, after: Standing): string {
  const [from, to] = [before.level.toFixed(1), after.level.toFixed(1)];
  return from === to ? `Level ${to}.` : `Level ${from} → ${to}.`;
}

export const rightOf = ({ marks }: Standing): string =>
  `${marks.filter(Boolean).length} of ${DAILY_COUNT} right`;

export function dailySummary(standing: Standing): string {
  const { marks } = standing;
  if (marks.length === 0) return 'The same for everyone today';
  const row = marks.map((right) => (right ? '✓' : '✗')).join(' ');
  const left = DAILY_COUNT - marks.length;
  return `${row}  ${left > 0 ? `${left} to go` : `${rightOf(standing)}. More tomorrow`}`;
}

export const runSummary = (standing: Standing): string =>
  `${levelInWords(standing)} of ${HARDEST}${standing.inARow > 1 ? `, with ${standing.inARow} right in a row` : ''}`;
