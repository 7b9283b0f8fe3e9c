import type { GameTypes } from '@parlor/core';
import type { Commentary, LogLine } from '@parlor/observers';
import type { Table } from './table-kind.ts';

/** The log without the lines of its latest events, so as not to give away what an animation has yet to show. */
export function logBefore<T extends GameTypes>(
  table: Table<T>,
  toCome: readonly T['event'][],
  { tell }: Commentary<T>,
): readonly LogLine[] {
  const untold = toCome.filter((event) => tell(event, table));
  return table.log.slice(0, table.log.length - untold.length);
}
