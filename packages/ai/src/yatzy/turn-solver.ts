import { DICE_COUNT, FIVE_ALIKE_POINTS, type SheetKind, THROWS, THROWS_A_TURN } from '@parlor/core/yatzy';
import { kernelMemory, startKernel } from '../tables/index.ts';
import { HANDFULS, KEEPS } from './handfuls.ts';
import { type Joker, jokersOf } from './jokers.ts';
import { type BoxSet, fillableRows, MOST_ROWS, UPPER_ROWS } from './open-boxes.ts';
import type { Outlook, Prospects } from './prospects.ts';
import { boxList, CELL_BYTES, LANES, largerList, smallerList, waysList } from './turn-lists.ts';
import code from './turn.as';

/** The cells after the handfuls': the most that scoring 0 is worth, then each box's stakes. */
const FLOOR = HANDFULS;
const stakesOf = (row: number): number => FLOOR + 1 + row * (DICE_COUNT + 1);
const CELLS = stakesOf(MOST_ROWS);
/** The kernel's addresses have 16 bits. */
const MEMORY_BYTES = 2 ** 16;

interface Kernel {
  readonly start: (stake: number) => void;
  readonly offer: (box: number, stakes: number) => void;
  readonly throwDice: (larger: number) => void;
  readonly keepBest: (smaller: number) => void;
  readonly throwAll: (ways: number) => void;
}

/** What each decision of one turn leads to, in points still to come. */
export class TurnValues {
  /** For each of `THROWS`: of filling the best box. */
  readonly endings = new Float64Array(THROWS.length);
  /** For each keep: of throwing the other dice with one throw left, and with two. */
  readonly keeps = [new Float64Array(KEEPS), new Float64Array(KEEPS)];
}

/** Finds the best play of a turn. No answer depends on an earlier one, so a thread needs only one solver. */
class TurnSolver {
  private readonly memory = kernelMemory(MEMORY_BYTES);
  private readonly kernel = startKernel<Kernel>(code, this.memory);
  private readonly cells = new Float64Array(this.memory.buffer, 0, CELLS * LANES);
  private free = this.cells.byteLength;
  private readonly larger = this.stored(largerList());
  private readonly smaller = this.stored(smallerList());
  private readonly ways = this.stored(waysList());
  /** By sheet and row, the address of a box's list. */
  private readonly boxes: Record<SheetKind['name'], (number | undefined)[]> = { yatzy: [], yahtzee: [] };

  /** Enters the prospects of every upper sum with these boxes open, from those with one more filled. */
  solveSheets(prospects: Prospects, open: BoxSet): void {
    const rows = fillableRows(open, prospects.settings);
    const jokers = jokersOf(open, prospects.settings);
    const sums = prospects.distinctSums(open);
    for (let first = 0; first < sums.length; first += LANES) {
      const lanes = Math.min(LANES, sums.length - first);
      for (let lane = 0; lane < lanes; lane++) this.stake(lane, prospects, open, sums[first + lane], rows);
      this.fillBestBox(rows, prospects.kind);
      for (const joker of jokers) {
        for (let lane = 0; lane < lanes; lane++)
          this.placeJoker(lane, prospects, open, sums[first + lane], joker);
      }
      this.playWholeTurn();
      for (let lane = 0; lane < lanes; lane++) prospects.set(open, sums[first + lane], this.cells[lane]);
    }
  }

  solveTurn(outlook: Outlook, open: BoxSet, upper: number, values: TurnValues): void {
    const rows = fillableRows(open, outlook.settings);
    this.stake(0, outlook, open, upper, rows);
    this.fillBestBox(rows, outlook.kind);
    for (const joker of jokersOf(open, outlook.settings)) this.placeJoker(0, outlook, open, upper, joker);
    this.valueKeeps(values);
  }

  /** Solves a turn that is played for the most, given what it is worth to end on each of `THROWS`. */
  solveEndings(endings: ArrayLike<number>, values: TurnValues): void {
    this.write(endings);
    this.valueKeeps(values);
  }

  /** The mean of such a turn. */
  valueOfTurn(endings: ArrayLike<number>): number {
    this.write(endings);
    this.playWholeTurn();
    return this.cells[0];
  }

  private valueKeeps({ endings, keeps }: TurnValues): void {
    this.read(KEEPS, endings);
    this.kernel.throwDice(this.larger);
    this.read(0, keeps[0]);
    this.kernel.keepBest(this.smaller);
    this.kernel.throwDice(this.larger);
    this.read(0, keeps[1]);
  }

  private write(endings: ArrayLike<number>): void {
    const { cells } = this;
    for (let thrown = 0; thrown < endings.length; thrown++) cells[(KEEPS + thrown) * LANES] = endings[thrown];
  }

  /** Writes down what follows each way to end the turn. No score is worth less than 0 in the same box. */
  private stake(lane: number, outlook: Outlook, open: BoxSet, upper: number, rows: readonly number[]): void {
    const { cells } = this;
    let floor = 0;
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index];
      const first = stakesOf(row) * LANES + lane;
      if (row < UPPER_ROWS) {
        outlook.afterEachCount(open, upper, row, cells, first, LANES);
      } else {
        cells[first] = outlook.afterFilling(open, upper, row, 0);
        cells[first + LANES] =
          row === outlook.prizeRow ? outlook.afterFilling(open, upper, row, FIVE_ALIKE_POINTS) : cells[first];
      }
      if (cells[first] > floor) floor = cells[first];
    }
    cells[FLOOR * LANES + lane] = floor;
  }

  private fillBestBox(rows: readonly number[], kind: SheetKind): void {
    const lists = this.boxes[kind.name];
    this.kernel.start(FLOOR * CELL_BYTES);
    for (const row of rows) {
      this.kernel.offer(
        (lists[row] ??= this.stored(boxList(kind.boxes[row], kind))),
        stakesOf(row) * CELL_BYTES,
      );
    }
  }

  /** A joker has boxes and points of its own, so its worth replaces what the kernel found for those dice. */
  private placeJoker(lane: number, outlook: Outlook, open: BoxSet, upper: number, joker: Joker): void {
    const { thrown, rows, points, bonus } = joker;
    let best = 0;
    for (const row of rows)
      best = Math.max(best, points[row] + outlook.afterFilling(open, upper, row, points[row]));
    this.cells[(KEEPS + thrown) * LANES + lane] = bonus + best;
  }

  /** From what the last throw is worth, back to the start of the turn. */
  private playWholeTurn(): void {
    for (let rethrow = 1; rethrow < THROWS_A_TURN; rethrow++) {
      this.kernel.throwDice(this.larger);
      this.kernel.keepBest(this.smaller);
    }
    this.kernel.throwAll(this.ways);
  }

  /** Copies the first lane. */
  private read(firstCell: number, values: Float64Array): void {
    const { cells } = this;
    for (let index = 0; index < values.length; index++) values[index] = cells[(firstCell + index) * LANES];
  }

  /** Puts the list in the kernel's memory, and gives its address. */
  private stored(list: readonly number[]): number {
    const entries = new Uint16Array(this.memory.buffer, this.free, list.length);
    entries.set(list);
    this.free += entries.byteLength;
    return entries.byteOffset;
  }
}

let solver: TurnSolver | undefined;
export const turnSolver = (): TurnSolver => (solver ??= new TurnSolver());
