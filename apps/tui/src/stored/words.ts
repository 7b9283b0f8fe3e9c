import type { Unranked } from '@parlor/persistence';

const twoDigits = (number: number): string => String(number).padStart(2, '0');

export const MOMENT_WIDTH = 16;

/** In local time: 2031-05-04 18:30. */
export function spellMoment(date: Date): string {
  const day = [date.getFullYear(), date.getMonth() + 1, date.getDate()].map(twoDigits).join('-');
  return `${day} ${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}

export const spellPercentage = (percentage: number | null): string =>
  percentage === null ? '–' : `${percentage.toFixed(1)}%`;

const UNRANKED_BECAUSE: Readonly<Record<Unranked, string>> = {
  assisted: 'a hint, undo, replay, open cards or a stand-in was used',
  cheater: 'a cheater sat',
  solo: 'it had one seat',
  'real-dice': 'it was played with real dice',
};

export const spellUnranked = (why: Unranked): string => `Not ranked: ${UNRANKED_BECAUSE[why]}.`;
