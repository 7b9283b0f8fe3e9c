import type { Account, Decision, Scale } from '@parlor/ai';

export const certainty = (exact: boolean): string => (exact ? 'exact' : 'estimates');

/** A change of value with its sign. One too small to show has none. */
export function signed(change: number, { showChange }: Scale): string {
  const size = showChange(Math.abs(change));
  if (size === showChange(0)) return size;
  return `${change < 0 ? '−' : '+'}${size}`;
}

/** The columns that part luck from skill. The others' mistakes count only where they help. */
export function accountHeadings({ contested }: Scale): string[] {
  return ['start', 'luck', 'mistakes', ...(contested ? ["others'"] : []), 'result', 'best moves'];
}

export function accountCells(account: Account, own: readonly Decision<unknown>[], scale: Scale): string[] {
  const changes = [account.luck, -account.mistakes, ...(scale.contested ? [account.gifts] : [])];
  const best = own.filter(({ grade }) => grade === 'best').length;
  return [
    scale.show(account.start),
    ...changes.map((change) => signed(change, scale)),
    scale.show(account.result),
    `${best}/${own.length}`,
  ];
}

/** `count` values spread evenly over a course, the first and the last among them. */
export function sampled(course: readonly number[], count: number): number[] {
  return Array.from(
    { length: count },
    (_, index) => course[Math.round((index * (course.length - 1)) / Math.max(1, count - 1))],
  );
}

/** The least and the greatest value of any seat. */
export function spanOf(courses: readonly (readonly number[])[]): [low: number, high: number] {
  const values = courses.flat();
  return [
    values.reduce((low, value) => Math.min(low, value)),
    values.reduce((high, value) => Math.max(high, value)),
  ];
}
