import { HOLES } from '@parlor/core/mancala';
import { type Rows, stonesIn } from './rows.ts';

/** Eight to a hole, the most that the settings allow. A signed byte holds any count or margin up to this. */
export const MOST_STONES = 96;

// A board is a slot of eight words. The first four hold a byte a cell: the mover's holes and his store in
// two, the other's holes in two. The rest tell of the move that led to it.
const SLOT = 8;
const HOLE = 4;
const GAIN = 5;
const LEFT = 6;
const AGAIN = 7;

const STORE = HOLES;
const FIRST_OTHER = 8;
const LAST_OTHER = FIRST_OTHER + HOLES - 1;
const HANDFUL_BITS = 7;

const nextCell = (cell: number): number =>
  cell === STORE ? FIRST_OTHER : cell === LAST_OTHER ? 0 : cell + 1;
const shiftOf = (cell: number): number => (cell & 3) << 3;
const rowSum = (low: number, high: number): number => Math.imul(low + high, 0x01010101) >>> 24;

/** For each cell and handful: the four words that lift and sow it, then the cell of the last stone. */
function listSowings(): Int32Array {
  const sowings = new Int32Array(((LAST_OTHER + 1) << HANDFUL_BITS) * SLOT);
  for (let from = 0; from <= LAST_OTHER; from++) {
    for (let stones = 1; stones <= MOST_STONES; stones++) {
      const at = ((from << HANDFUL_BITS) + stones) * SLOT;
      sowings[at + (from >> 2)] -= stones << shiftOf(from);
      let cell = from;
      for (let left = stones; left > 0; left--) {
        cell = nextCell(cell);
        sowings[at + (cell >> 2)] += 1 << shiftOf(cell);
      }
      sowings[at + 4] = cell;
    }
  }
  return sowings;
}

let listed: Int32Array | undefined;

/** Far more moves than a search ever follows in one line. */
const MOST_PLIES = 2000;
/** The slots of one position's moves. */
export const LEVEL = HOLES * SLOT;

export const NO_HOLE = 7;

/** The slot of the first move in an order that `expand` gave. `order >> 3` holds the rest. */
export const firstOf = (order: number, level: number): number => level + ((order & 7) - 1) * SLOT;

/** The boards of one search. The first lies at 0, and each ply has a `LEVEL` of its own after that. */
export class Boards {
  readonly words = new Int32Array(MOST_PLIES * LEVEL);
  private readonly sowings = (listed ??= listSowings());
  private readonly promises = new Int32Array(HOLES);
  kalah = false;

  start(rows: Rows): void {
    this.kalah = rows.kalah;
    this.putRow(0, rows.own);
    this.putRow(2, rows.other);
    this.words[LEFT] = stonesIn(rows);
  }

  stonesAt(board: number, cell: number): number {
    return (this.words[board + (cell >> 2)] >> shiftOf(cell)) & 255;
  }

  /** The hole that was played to reach the board, from 0. */
  holeOf(board: number): number {
    return this.words[board + HOLE];
  }

  /** What that move added to its maker's lead, with the sweep if it ended the game. */
  gainOf(board: number): number {
    return this.words[board + GAIN];
  }

  /** Whether its maker moves again. */
  isFreeMove(board: number): boolean {
    return this.words[board + AGAIN] === 1;
  }

  /** The stones still in the holes: none when the game is over. */
  leftOn(board: number): number {
    return this.words[board + LEFT];
  }

  /** How many more stones lie on the mover's side than on the other. */
  surplus(board: number): number {
    const { words } = this;
    return 2 * rowSum(words[board], words[board + 1]) - words[board + LEFT];
  }

  /** Puts the board after that hole in the slot `next`, as the next mover sees it. */
  play(board: number, hole: number, next: number): void {
    const { words, sowings, kalah } = this;
    let a = words[board];
    let b = words[board + 1];
    let c = words[board + 2];
    let d = words[board + 3];
    let cell = hole;
    let stones = this.stonesAt(board, hole);
    do {
      const at = ((cell << HANDFUL_BITS) + stones) * SLOT;
      words[next] = a = (a + sowings[at]) | 0;
      words[next + 1] = b = (b + sowings[at + 1]) | 0;
      words[next + 2] = c = (c + sowings[at + 2]) | 0;
      words[next + 3] = d = (d + sowings[at + 3]) | 0;
      cell = sowings[at + 4];
      stones = this.stonesAt(next, cell);
    } while (stones > 1 && cell !== STORE && !kalah);

    let gain = b >> shiftOf(STORE);
    if (kalah && cell < STORE && stones === 1) {
      gain += this.capture(next, cell);
      a = words[next];
      b = words[next + 1];
      c = words[next + 2];
      d = words[next + 3];
    }
    b &= 0xffff;
    const own = rowSum(a, b);
    const other = rowSum(c, d);
    const over = own === 0 || other === 0;
    const again = cell === STORE;
    words[next] = again ? a : c;
    words[next + 1] = again ? b : d;
    words[next + 2] = again ? c : a;
    words[next + 3] = again ? d : b;
    words[next + HOLE] = hole;
    words[next + GAIN] = over ? gain + own - other : gain;
    words[next + LEFT] = over ? 0 : own + other;
    words[next + AGAIN] = again ? 1 : 0;
  }

  /**
   * Plays every hole into the slots from `level` on. Returns the order in which to try them, as a number of
   * three bits a move: the slot's place in the level, plus one. The `favourite` hole comes first, then free
   * moves, then the richest.
   */
  expand(board: number, level: number, favourite: number): number {
    const { words, promises } = this;
    if (level + LEVEL > words.length) throw new Error('A line of Mancala ran on past all reason.');
    let order = 0;
    for (let hole = 0; hole < STORE; hole++) {
      if (this.stonesAt(board, hole) === 0) continue;
      const next = level + hole * SLOT;
      this.play(board, hole, next);
      const promise = (hole === favourite ? 1024 : 0) + 256 * words[next + AGAIN] + words[next + GAIN];
      promises[hole] = promise;
      let before = 0;
      for (let rest = order; rest !== 0 && promises[(rest & 7) - 1] > promise; rest >>= 3) before += 3;
      order = (order & ((1 << before) - 1)) | ((((order >> before) << 3) | (hole + 1)) << before);
    }
    return order;
  }

  private putRow(at: number, row: readonly number[]): void {
    this.words[at] = row[0] | (row[1] << 8) | (row[2] << 16) | (row[3] << 24);
    this.words[at + 1] = row[4] | (row[5] << 8);
  }

  /** Takes the lone stone in that cell and those that face it, if any do. Returns how many it took. */
  private capture(board: number, cell: number): number {
    const facing = LAST_OTHER - cell;
    const stones = this.stonesAt(board, facing);
    if (stones === 0) return 0;
    this.words[board + (cell >> 2)] -= 1 << shiftOf(cell);
    this.words[board + (facing >> 2)] -= stones << shiftOf(facing);
    return stones + 1;
  }
}
