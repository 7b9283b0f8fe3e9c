import { seatLetter } from '@parlor/boards/common';
import { shortCount } from '@parlor/boards/risk';
import type { Seat } from '@parlor/core';
import { type Card, type Holding, NOBODY } from '@parlor/core/risk';
import { type Line, lineWidth, muted, seriesColour, type Span, strong } from '../../canvas/index.ts';
import { abbreviate } from '../drawing/index.ts';

export const seatMark = (seat: Seat): Span => strong(seatLetter(seat), seriesColour(seat));

/** As on the map: the owner's letter and the armies. */
export const garrison = ({ owner, armies }: Holding): Span =>
  owner === NOBODY ? muted('free') : strong(seatLetter(owner) + shortCount(armies), seriesColour(owner));

/** A territory's name and garrison within a width. */
export const holdingLine = (holding: Holding, width: number): Line => [
  `${abbreviate(holding.name, width - garrison(holding).text.length - 1)} `,
  garrison(holding),
];

/** i, c, a or w. */
export const cardLetter = ({ kind }: Card): string => kind[0];

/** Sets entries side by side, on as many lines as that takes. */
export function flow(entries: readonly Line[], width: number, gap = '  '): Line[] {
  const lines: Line[] = [];
  for (const entry of entries) {
    const joined = [...(lines.at(-1) ?? []), gap, ...entry];
    if (lines.length > 0 && lineWidth(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(entry);
  }
  return lines;
}
