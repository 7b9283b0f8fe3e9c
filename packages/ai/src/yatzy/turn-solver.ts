import { BOXES, DICE_COUNT } from '@parlor/core/yatzy';
import { kernelMemory, startKernel } from '../tables/index.ts';
import { HANDFULS } from './handfuls.ts';
import { type BoxSet, fillableRows, UPPER_ROWS } from './open-boxes.ts';
import type { Prospects } from './prospects.ts';
import { boxList, CELL_BYTES, LANES, largerList, smallerList, waysList } from './turn-lists.ts';
import code from './turn.as';

/** The cells after the handfuls': the most that scoring 0 is worth, then each box's stakes. */
const FLOOR = HANDFULS;
const stakesOf = (row: number): number => FLOOR + 1 + row * (DICE_COUNT + 1);
const CELLS = stakesOf(BOXES.length);
/** The kernel's addresses have 16 bits. */
const MEMORY_BYTES = 2 ** 16;

interface Kernel {
  readonly start: (stake: number) => void;
  readonly offer: (box: number, stakes: number) => void;
  readonly solve: (larger: number, smaller: number, ways: number) => void;
}

/** Works out a sheet's prospects from those of the sheets with one more box filled. */
export class TurnSolver {
  private readonly kernel: Kernel;
  private readonly cells: Float64Array;
  private readonly lists: Readonly<Record<'larger' | 'smaller' | 'ways', number>>;
  private readonly boxes: readonly number[];

  constructor(private readonly prospects: Prospects) {
    const memory = kernelMemory(MEMORY_BYTES);
    let free = CELLS * CELL_BYTES;
    const stored = (list: readonly number[]): number => {
      const entries = new Uint16Array(memory.buffer, free, list.length);
      entries.set(list);
      free += entries.byteLength;
      return entries.byteOffset;
    };
    this.kernel = startKernel<Kernel>(code, memory);
    this.cells = new Float64Array(memory.buffer, 0, CELLS * LANES);
    this.lists = { larger: stored(largerList()), smaller: stored(smallerList()), ways: stored(waysList()) };
    this.boxes = BOXES.map((box) => stored(boxList(box)));
  }

  /** For every upper sum with these boxes open. */
  solve(open: BoxSet): void {
    const { kernel, cells, lists, prospects } = this;
    const rows = fillableRows(open, prospects.settings);
    const sums = prospects.distinctSums(open);
    for (let first = 0; first < sums.length; first += LANES) {
      const lanes = Math.min(LANES, sums.length - first);
      for (let lane = 0; lane < lanes; lane++) this.stake(lane, open, sums[first + lane], rows);
      kernel.start(FLOOR * CELL_BYTES);
      for (const row of rows) kernel.offer(this.boxes[row], stakesOf(row) * CELL_BYTES);
      kernel.solve(lists.larger, lists.smaller, lists.ways);
      for (let lane = 0; lane < lanes; lane++) prospects.set(open, sums[first + lane], cells[lane]);
    }
  }

  /** Writes down what follows each way to end the turn. No score is worth less than 0 in the same box. */
  private stake(lane: number, open: BoxSet, upper: number, rows: readonly number[]): void {
    const { cells, prospects } = this;
    let floor = 0;
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index];
      const first = stakesOf(row) * LANES + lane;
      for (let dice = row < UPPER_ROWS ? DICE_COUNT : 0; dice >= 0; dice--) {
        cells[first + dice * LANES] = prospects.afterFilling(open, upper, row, dice * (row + 1));
      }
      if (cells[first] > floor) floor = cells[first];
    }
    cells[FLOOR * LANES + lane] = floor;
  }
}
