import { DICE_COUNT, FACES, FIVE_ALIKE_POINTS, type SheetKind, THROWS } from '@parlor/core/yatzy';
import { kernelMemory, startKernel } from '../tables/index.ts';
import { type Batch, BATCH_ENTRIES } from './batches.ts';
import { HANDFULS, KEEPS } from './handfuls.ts';
import { type Joker, jokersOf } from './jokers.ts';
import {
  ANY_ROW,
  type BoxSet,
  canBeOpen,
  fillable,
  MOST_ROWS,
  rowsOf,
  UPPER_ROWS,
  YAHTZEE_SCORED,
} from './open-boxes.ts';
import type { Outlook, Prospects } from './prospects.ts';
import { boxList, LANES, largerList, smallerList } from './turn-lists.ts';
import code from './turn.as';

/** The cells after the handfuls': the turn's mean, the most that scoring 0 is worth, then each box's stakes. */
const MEAN = HANDFULS;
const FLOOR = MEAN + 1;
const stakesOf = (row: number): number => FLOOR + 1 + row * (DICE_COUNT + 1);
const CELLS = stakesOf(MOST_ROWS);
/**
 * The cells and lists have addresses of 16 bits. Then come lines of the table with as much room each: the one that is
 * being solved, one for each lower row, and one for a score in the box for five alike. Last come the batches.
 */
const LINE = 2 ** 16 / Float64Array.BYTES_PER_ELEMENT;
const lineAfter = (row: number): number => (row - UPPER_ROWS + 2) * LINE;
const BATCHES_ADDRESS = 2 ** 20;
const MEMORY_BYTES = 2 ** 21;

/** As an argument it stays in a register, where a constant of the kernel's would be made anew for each keep. */
const FACE_CHANCE = 1 / FACES.length;

interface Kernel {
  readonly stakeBatch: (batch: number, rows: BoxSet, fiveAlikeRow: number) => void;
  readonly fillBestBox: (rows: BoxSet, boxes: number) => void;
  readonly throwDice: (larger: number, share: number) => void;
  readonly keepBest: (smaller: number) => void;
  readonly meanOfBest: (smaller: number) => void;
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
  private readonly cells = new Float64Array(this.memory.buffer);
  private free = CELLS * LANES * Float64Array.BYTES_PER_ELEMENT;
  private readonly larger = this.stored(largerList());
  private readonly keeps = this.stored(smallerList(1, KEEPS));
  private readonly throws = this.stored(smallerList(KEEPS, HANDFULS));
  private readonly entries = new Int16Array(this.memory.buffer, BATCHES_ADDRESS);
  /** Those whose entries are there. */
  private batches: readonly Batch[] = [];
  /** By sheet, the address of its boxes' addresses. */
  private readonly boxes: Partial<Record<SheetKind['name'], number>> = {};

  /** Enters the prospects of every sheet with these lower boxes open, from those with one more filled. */
  solveLine(prospects: Prospects, lower: BoxSet, batches: readonly Batch[]): void {
    const { cells } = this;
    if (batches !== this.batches)
      batches.forEach(({ entries }, index) => this.entries.set(entries, index * BATCH_ENTRIES));
    this.batches = batches;
    for (const row of rowsOf(fillable(lower, prospects.settings))) {
      const left = lower ^ (1 << row);
      cells.set(prospects.line(left), lineAfter(row));
      if (prospects.kind.boxes[row] === prospects.kind.name)
        cells.set(
          prospects.line(row === prospects.prizeRow ? left | YAHTZEE_SCORED : left),
          lineAfter(MOST_ROWS),
        );
    }
    // A full sheet is the first column, and the only one that is read without having been solved.
    cells[LINE] = 0;
    const { kind } = prospects;
    this.solveBatches(prospects, lower, this.boxesOf(kind), kind.rowOf(kind.name));
  }

  solveTurn(outlook: Outlook, open: BoxSet, upper: number, values: TurnValues): void {
    const rows = fillable(open, outlook.settings);
    this.stake(outlook, open, upper, rowsOf(rows));
    this.kernel.fillBestBox(rows, this.boxesOf(outlook.kind));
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
    return this.cells[MEAN * LANES];
  }

  private valueKeeps({ endings, keeps }: TurnValues): void {
    this.read(KEEPS, endings);
    this.kernel.throwDice(this.larger, FACE_CHANCE);
    this.read(0, keeps[0]);
    this.goBackAThrow();
    this.read(0, keeps[1]);
  }

  private write(endings: ArrayLike<number>): void {
    const { cells } = this;
    for (let thrown = 0; thrown < endings.length; thrown++) cells[(KEEPS + thrown) * LANES] = endings[thrown];
  }

  /** Writes down in the first lane what follows each way to end the turn. */
  private stake(outlook: Outlook, open: BoxSet, upper: number, rows: readonly number[]): void {
    const { cells } = this;
    for (const row of rows) {
      const first = stakesOf(row) * LANES;
      cells[first] = outlook.afterFilling(open, upper, row, 0);
      if (row < UPPER_ROWS) {
        for (let dice = 1; dice <= DICE_COUNT; dice++)
          cells[first + dice * LANES] = outlook.afterFilling(open, upper, row, dice * FACES[row]);
      } else if (outlook.kind.boxes[row] === outlook.kind.name) {
        cells[first + LANES] =
          row === outlook.prizeRow ? outlook.afterFilling(open, upper, row, FIVE_ALIKE_POINTS) : cells[first];
      }
    }
  }

  /** The kernel does all that it can: compiling a longer loop here would be a good part of a solve's time. */
  private solveBatches(prospects: Prospects, lower: BoxSet, boxes: number, fiveAlikeRow: number): void {
    const { kernel, batches, cells } = this;
    const line = prospects.line(lower);
    const { settings, prizeRow } = prospects;
    const jokersByUpper: (readonly Joker[] | undefined)[] = [];
    for (let index = 0; index < batches.length; index++) {
      const { open, lanes, entries } = batches[index];
      const rows = fillable(lower | open, settings);
      if (rows === 0 || !canBeOpen((lower | open) & ANY_ROW, settings)) continue;
      const address = BATCHES_ADDRESS + index * BATCH_ENTRIES * Int16Array.BYTES_PER_ELEMENT;
      kernel.stakeBatch(address, rows, fiveAlikeRow);
      kernel.fillBestBox(rows, boxes);
      for (let lane = 0; lane < LANES && prizeRow >= 0; lane++) {
        const { open: own, upper } = lanes[lane];
        for (const joker of (jokersByUpper[own] ??= jokersOf(lower | own, settings)))
          this.placeJoker(lane, prospects, lower | own, upper, joker);
      }
      this.playWholeTurn();
      for (let lane = 0; lane < LANES; lane++) {
        const column = entries[BATCH_ENTRIES - LANES + lane];
        line[column] = cells[LINE + column] = cells[MEAN * LANES + lane];
      }
    }
  }

  private boxesOf(kind: SheetKind): number {
    return (this.boxes[kind.name] ??= this.stored(kind.boxes.map((box) => this.stored(boxList(box, kind)))));
  }

  /** A joker has boxes and points of its own, so its worth replaces what the kernel found for those dice. */
  private placeJoker(lane: number, outlook: Outlook, open: BoxSet, upper: number, joker: Joker): void {
    const { thrown, rows, points, bonus } = joker;
    let best = 0;
    for (const row of rows)
      best = Math.max(best, points[row] + outlook.afterFilling(open, upper, row, points[row]));
    this.cells[(KEEPS + thrown) * LANES + lane] = bonus + best;
  }

  /** From what the keeps are worth, to what they are worth with one more throw left. */
  private goBackAThrow(): void {
    this.kernel.keepBest(this.keeps);
    this.kernel.keepBest(this.throws);
    this.kernel.throwDice(this.larger, FACE_CHANCE);
  }

  /** From what the last throw is worth, back to the start of the turn. */
  private playWholeTurn(): void {
    this.kernel.throwDice(this.larger, FACE_CHANCE);
    this.goBackAThrow();
    this.kernel.keepBest(this.keeps);
    this.kernel.meanOfBest(this.throws);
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
