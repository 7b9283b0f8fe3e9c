import { range } from '@parlor/core';
import { DICE_COUNT, FACES } from '@parlor/core/yatzy';
import { ALL_UPPER, allBoxes, type BoxSet, canBeOpen, rowsOf, UPPER_ROWS } from './open-boxes.ts';
import type { Prospects } from './prospects.ts';
import { LANES } from './turn-lists.ts';

/** So far below any worth that the box is never chosen. */
const FILLED = -30_000;
/** Two for each upper row, number of dice and lane, and one more for each lane. */
export const BATCH_ENTRIES = (UPPER_ROWS * (DICE_COUNT + 1) * 2 + 1) * LANES;

/** Columns of the table that are solved side by side, the same in every line. They may differ in their open boxes. */
export interface Batch {
  readonly lanes: readonly { readonly open: BoxSet; readonly upper: number }[];
  /** The upper boxes that are open in any lane. */
  readonly open: BoxSet;
  /**
   * First the steps, by row, number of dice and lane: the column that filling the box leads to, and the bonus that it
   * earns. Then each lane's own column.
   */
  readonly entries: Int16Array;
}

function batchOf(lanes: Batch['lanes'], prospects: Prospects): Batch {
  const entries = new Int16Array(BATCH_ENTRIES);
  let at = 0;
  for (let row = 0; row < UPPER_ROWS; row++) {
    for (let dice = 0; dice <= DICE_COUNT; dice++) {
      const points = dice * FACES[row];
      for (let lane = 0; lane < LANES; lane++) {
        const { open, upper } = lanes[lane];
        const isOpen = (open >> row) & 1;
        entries[at++] = isOpen ? prospects.columnOf(open ^ (1 << row), upper + points) : 0;
        entries[at++] = isOpen ? prospects.bonusFor(upper, points) : FILLED;
      }
    }
  }
  for (const { open, upper } of lanes) entries[at++] = prospects.columnOf(open, upper);
  return { lanes, open: lanes.reduce((all, { open }) => all | open, 0), entries };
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
