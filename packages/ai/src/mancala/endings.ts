import { range } from '@parlor/core';
import { HOLES, type MancalaSettings } from '@parlor/core/mancala';
import type { Task } from '@parlor/platform';
import { type SolverTables, type SolverTableSpec, tableFrom, tableKey } from '../tables/index.ts';
import { Boards, LEVEL } from './packed.ts';
import { rowsWith } from './rows.ts';

/** Every position with at most this many stones in the holes is solved beforehand: 17 million, a byte each. */
const ENDING_STONES = 15;

const LAST_HOLE = HOLES - 1;
const ALL_HOLES = 2 * HOLES;
/** Added to a margin, so that 0 can stand for one that is not yet known. */
const BIAS = 128;

/** How many ways there are to put at most that many stones into that many holes. */
const layouts = (stones: number, holes: number): number =>
  stones < 0 ? 0 : range(holes).reduce((ways, hole) => (ways * (stones + hole + 1)) / (hole + 1), 1);

/** The mover's margin from here on, with best play, in every position with few stones. */
export class Endings {
  /** At `16 × hole + stones`: the layouts of the holes up to that one that have fewer stones. */
  private readonly fewer = Int32Array.from(range(ALL_HOLES * 16), (at) =>
    layouts((at & 15) - 1, (at >> 4) + 1),
  );

  constructor(
    private readonly margins: Uint8Array,
    readonly stones: number,
  ) {}

  /** The board must have at most `stones` left. */
  marginOf(boards: Boards, board: number): number {
    return boards.leftOn(board) === 0 ? 0 : this.margins[this.indexOf(boards, board)] - BIAS;
  }

  /** Solves the board, and first whatever follows it that is not yet known. No line comes back to a position. */
  solve(boards: Boards, board: number, level: number): number {
    if (boards.leftOn(board) === 0) return 0;
    const index = this.indexOf(boards, board);
    if (this.margins[index] !== 0) return this.margins[index] - BIAS;
    let most = -BIAS;
    for (let hole = 0; hole <= LAST_HOLE; hole++) {
      if (boards.stonesAt(board, hole) === 0) continue;
      boards.play(board, hole, level);
      const later = this.solve(boards, level, level + LEVEL);
      most = Math.max(most, boards.gainOf(level) + (boards.isFreeMove(level) ? later : -later));
    }
    this.margins[index] = most + BIAS;
    return most;
  }

  /** Numbers the boards without gaps, by the running totals of their holes. */
  private indexOf({ words }: Boards, board: number): number {
    const { fewer } = this;
    let index = 0;
    for (let side = 0, total = 0, at = 0; side < 4; side += 2, at += 16 * (LAST_HOLE + 1)) {
      const near = Math.imul(words[board + side] + total, 0x01010101);
      const far = Math.imul(words[board + side + 1] + (near >>> 24), 0x01010101);
      total = far >>> 24;
      index +=
        fewer[at + (near & 255)] +
        fewer[at + 16 + ((near >> 8) & 255)] +
        fewer[at + 32 + ((near >> 16) & 255)] +
        fewer[at + 48 + (near >>> 24)] +
        fewer[at + 64 + (far & 255)] +
        fewer[at + 80 + total];
    }
    return index;
  }
}

interface Part {
  readonly kalah: boolean;
  /** The stones on each side. */
  readonly own: number;
  readonly other: number;
  /** Shared. Two threads that solve the same position write the same byte. */
  readonly margins: Uint8Array;
}

export const endingsTask: Task<Part, void> = {
  name: 'mancala:endings',
  run: ({ kalah, own, other, margins }) => {
    const endings = new Endings(margins, own + other);
    const boards = new Boards();
    const ownRows = rowsWith(own);
    for (const otherRow of rowsWith(other)) {
      for (const ownRow of ownRows) {
        boards.start({ kalah, own: ownRow, other: otherRow });
        endings.solve(boards, 0, LEVEL);
      }
    }
  },
};

const endingStones = ({ stones }: MancalaSettings): number => Math.min(ENDING_STONES, ALL_HOLES * stones);

export function endingsTable(settings: MancalaSettings): SolverTableSpec {
  const rules = { kalah: settings.mode === 'kalah', most: endingStones(settings) };
  const { kalah, most } = rules;
  return {
    key: tableKey('mancala-endings-v1', rules),
    title: "Solving Mancala's endings",
    build: async ({ pool, progress }) => {
      const count = layouts(most, ALL_HOLES);
      const memory = new SharedArrayBuffer(8 * Math.ceil(count / 8));
      const margins = new Uint8Array(memory);
      let done = 0;
      for (let stones = 2; stones <= most; stones++) {
        const parts = range(stones - 1).map(async (index) => {
          const [own, other] = [index + 1, stones - index - 1];
          await pool.run(endingsTask, { kalah, own, other, margins });
          done += layouts(own, HOLES - 1) * layouts(other, HOLES - 1);
          progress(done / count);
        });
        await Promise.all(parts);
      }
      return new Float64Array(memory);
    },
  };
}

/** Arcade's luck puts its endings beyond such a table. */
export const endingsFor = (settings: MancalaSettings): SolverTableSpec[] =>
  settings.mode === 'arcade' ? [] : [endingsTable(settings)];

export const noEndings = (): Endings => new Endings(new Uint8Array(0), 0);

export function endingsFrom(tables: SolverTables, settings: MancalaSettings): Endings {
  if (settings.mode === 'arcade') return noEndings();
  const { buffer, byteOffset, byteLength } = tableFrom(tables, endingsTable(settings));
  return new Endings(new Uint8Array(buffer, byteOffset, byteLength), endingStones(settings));
}
