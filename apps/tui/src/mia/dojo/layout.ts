import type { DojoStanding } from '@parlor/observers/mia';
import type { Size } from '../../canvas/index.ts';
import {
  type Column,
  commonestColumn,
  nameColumn,
  placeColumn,
  pointsColumn,
  REASON_COLUMNS,
  SHARE_COLUMN,
  trendColumn,
  widthOfAll,
} from './columns.ts';

export const HEADING_ROWS = 2;
export const GUTTER = 2;
const LONGEST_NAME = 22;
const NARROWEST_BLOCK = 38;
const NARROWEST_TREND = 5;
const AMPLE_TREND = 12;

export interface Layout {
  readonly columns: readonly Column[];
  /** Tables side by side, which the players run through. */
  readonly blocks: number;
  /** Players in each of them. */
  readonly rows: number;
  readonly hasEveryReason: boolean;
}

/** The fullest table that shows every player; failing that, the one that shows most. */
export function scoresLayout(standings: readonly DojoStanding[], { width, height }: Size): Layout {
  const room = height - HEADING_ROWS;
  const mostBlocks = Math.max(1, Math.floor((width + GUTTER) / (NARROWEST_BLOCK + GUTTER)));
  const blocks = Math.min(mostBlocks, Math.ceil(standings.length / room));
  const rows = Math.min(room, Math.ceil(standings.length / blocks));
  const blockWidth = Math.floor((width + GUTTER) / blocks) - GUTTER;
  const [place, points] = [placeColumn(standings), pointsColumn(standings)];
  const roomBeside = (...columns: Column[]): number => blockWidth - widthOfAll(columns) - 1;

  const roomy = [place, nameColumn(standings, LONGEST_NAME), points, SHARE_COLUMN];
  for (const reasons of [REASON_COLUMNS, [commonestColumn('long')]]) {
    const trendWidth = roomBeside(...roomy, ...reasons);
    if (trendWidth < AMPLE_TREND) continue;
    const columns = [...roomy, trendColumn(standings, trendWidth), ...reasons];
    return { columns, blocks, rows, hasEveryReason: reasons === REASON_COLUMNS };
  }
  const reason = commonestColumn('short');
  const name = nameColumn(standings, roomBeside(place, points, reason) - NARROWEST_TREND - 1);
  const trend = trendColumn(standings, roomBeside(place, name, points, reason));
  return { columns: [place, name, points, trend, reason], blocks, rows, hasEveryReason: false };
}

export function reasonsLayout(standings: readonly DojoStanding[], { width, height }: Size): Layout {
  const place = placeColumn(standings);
  const name = nameColumn(standings, width - widthOfAll([place, ...REASON_COLUMNS]) - 1);
  const rows = Math.min(standings.length, height - HEADING_ROWS);
  return { columns: [place, name, ...REASON_COLUMNS], blocks: 1, rows, hasEveryReason: true };
}
