import { listed } from '@parlor/core';
import type { Card } from '@parlor/core/risk';

const LONGEST_LIST = 4;

export const cardInWords = ({ kind, territory }: Card): string =>
  territory === null ? kind : `${territory} (${kind})`;

/** "a, b, c and 9 more", so that a line stays a line on a large map. */
export function firstFew(names: readonly string[]): string {
  if (names.length <= LONGEST_LIST) return listed(names);
  return listed([...names.slice(0, LONGEST_LIST - 1), `${names.length - LONGEST_LIST + 1} more`]);
}
