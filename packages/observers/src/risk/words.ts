import { counted, listed } from '@parlor/core';
import type { Card, Goal } from '@parlor/core/risk';

const LONGEST_LIST = 4;

export const cardInWords = ({ kind, territory }: Card): string =>
  territory === null ? kind : `${territory} (${kind})`;

/** Such as "hold Asia and Africa". */
export function goalInWords(goal: Goal, names: readonly string[]): string {
  switch (goal.kind) {
    case 'capitals':
      return 'hold all the capitals';
    case 'continents':
      return `hold ${listed(goal.continents)}`;
    case 'rival':
      return `put out ${names[goal.seat]}`;
    case 'territories': {
      const land = `hold ${counted(goal.count, 'territory', 'territories')}`;
      return goal.armies > 1 ? `${land} with ${goal.armies} armies on each` : land;
    }
  }
}

/** "a, b, c and 9 more", so that a line stays a line on a large map. */
export function firstFew(names: readonly string[]): string {
  if (names.length <= LONGEST_LIST) return listed(names);
  return listed([...names.slice(0, LONGEST_LIST - 1), `${names.length - LONGEST_LIST + 1} more`]);
}
