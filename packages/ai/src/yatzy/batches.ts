import { range } from '@parlor/core';
import { DICE_COUNT, FACES } from '@parlor/core/yatzy';
import { ALL_UPPER, allBoxes, type BoxSet, canBeOpen, rowsOf, UPPER_ROWS } from './open-boxes.ts';
import type { Prospects } from './prospects.ts';
import { LANES } from './turn-lists.ts';

/** So far below any worth that the box is never chosen. */
const FILLED = -30_000;
/** In an upper row, one for each number of dice and each lane. */
export const STAKES_IN_ROW = (DICE_COUNT + 1) * LANES;

/** Columns of the table that are solved side by side, the same in every line. They may differ in their open boxes. */
export interface Batch {
  readonly lanes: readonly { readonly open: BoxSet; readonly upper: number }[];
  readonly columns: Uint16Array;
  /** The upper boxes that are open in any lane. */
  readonly open: BoxSet;
  /** By row, number of dice and lane: the column that filling the box leads to, and the bonus that it earns. */
  readonly next: Uint16Array;
  readonly bonuses: Int16Array;
}

function batchOf(lanes: Batch['lanes'], prospects: Prospects): Batch {
  const next = new Uint16Array(UPPER_ROWS * STAKES_IN_ROW);
  const bonuses = new Int16Array(next.length).fill(FILLED);
  lanes.forEach(({ open, upper }, lane) => {
    for (const row of rowsOf(open)) {
      for (let dice = 0; dice <= DICE_COUNT; dice++) {
        const [at, points] = [row * STAKES_IN_ROW + dice * LANES + lane, dice * FACES[row]];
        next[at] = prospects.columnOf(open ^ (1 << row), upper + points);
        bonuses[at] = prospects.bonusFor(upper, points);
      }
    }
  });
  const columns = new Uint16Array(lanes.map(({ open, upper }) => prospects.columnOf(open, upper)));
  return { lanes, columns, open: lanes.reduce((all, { open }) => all | open, 0), next, bonuses };
}

/** Those with fewer open boxes come first, so that each batch needs only earlier ones. */
export function batchesOf(prospects: Prospects): Batch[] {
  const { settings } = prospects;
  const sets = range(ALL_UPPER + 1).filter((open) =>
    canBeOpen((allBoxes(settings) & ~ALL_UPPER) | open, settings),
  );
  return range(UPPER_ROWS + 1).flatMap((size) => {
    const sheets = sets
      .filter((open) => rowsOf(open).length === size)
      .flatMap((open) => prospects.distinctSums(open).map((upper) => ({ open, upper })));
    // The last sheet fills any lanes that are left over.
    const lanesOf = (batch: number): Batch['lanes'] =>
      range(LANES).map((lane) => sheets[Math.min(batch * LANES + lane, sheets.length - 1)]);
    return range(Math.ceil(sheets.length / LANES)).map((batch) => batchOf(lanesOf(batch), prospects));
  });
}
