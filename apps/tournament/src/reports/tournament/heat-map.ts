import type { Share } from '@parlor/arena/statistics';
import { spellShare, spellShareInterval } from '@parlor/arena/tournament';
import { percent } from '@parlor/core';
import { type Markup, markup } from '../markup.ts';
import { table } from '../page.ts';

/** More have no room for their intervals, or for level names. */
const MOST_WIDE_COLUMNS = 8;
/** More have no room for a per cent sign, or for names of several lines. */
const MOST_ROOMY_COLUMNS = 14;

/** With its rank in front, if it has one. */
export const rankedName = (name: string, rank?: number): Markup =>
  markup`<span class="ranked">${rank !== undefined && markup`<span class="rank">${rank}</span> `}<span class="name" title="${name}">${name}</span></span>`;

export const nameCell = (name: string, rank?: number): Markup => markup`<th>${rankedName(name, rank)}</th>`;

function heatCell(cell: Share | undefined, even: number): Markup {
  if (!cell?.games) return markup`<td>–</td>`;
  const { share, shareInterval } = cell;
  const [tone, distance] =
    share > even ? ['ahead', (share - even) / (1 - even)] : ['behind', (even - share) / even];
  // The square root makes the small leads of close players visible.
  const style = `--tone:var(--${tone});--strength:${percent(Math.sqrt(distance), 2)}`;
  return markup`<td style="${style}" title="${spellShareInterval(shareInterval)}"><div class="narrow">${Math.round(100 * share)}<span class="unit">%</span></div>
<div class="wide">${spellShare(share)}<small>${spellShareInterval(shareInterval)}</small></div></td>`;
}

interface HeatRow {
  readonly label: string;
  readonly rank?: number;
  readonly cells: readonly (Share | undefined)[];
}

/** Blue above the even share, and orange below it. */
export const heatMap = (columns: readonly string[], rows: readonly HeatRow[], even: number): Markup =>
  table(
    ['', ...columns].map((name) => nameCell(name)),
    rows.map(({ label, rank, cells }) => [nameCell(label, rank), cells.map((cell) => heatCell(cell, even))]),
    `heat${columns.length > MOST_WIDE_COLUMNS ? ' crowded' : ''}${columns.length > MOST_ROOMY_COLUMNS ? ' packed' : ''}`,
  );
