import { DICE_COUNT, FACES, FIVE_ALIKE_POINTS, type SheetKind, THROWS } from '@parlor/core/yatzy';
import { kernelMemory, startKernel } from '../tables/index.ts';
import { type Batch, STEP_ENTRIES } from './batches.ts';
import { HANDFULS, KEEPS } from './handfuls.ts';
import { type Joker, jokersOf } from './jokers.ts';
import {
  ANY_ROW,
  type BoxSet,
  canBeOpen,
  fillableRows,
  MOST_ROWS,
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
/** The cells and lists have addresses of 16 bits. Then come the line that is being solved, and the batches' steps. */
const LINE_ADDRESS = 2 ** 16;
const STEPS_ADDRESS = 2 ** 17;
const MEMORY_BYTES = 2 ** 21;

/** As an argument it stays in a register, where a constant of the kernel's would be made anew for each keep. */
const FACE_CHANCE = 1 / FACES.length;

interface Kernel {
  readonly stakeUpper: (rows: BoxSet, steps: number, line: number) => void;
  readonly start: (rows: BoxSet) => void;
  readonly offer: (box: number, row: number) => void;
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
  private readonly cells = new Float64Array(this.memory.buffer, 0, CELLS * LANES);
  private free = this.cells.byteLength;
  private readonly larger = this.stored(largerList());
  private readonly keeps = this.stored(smallerList(1, KEEPS));
  private readonly throws = this.stored(smallerList(KEEPS, HANDFULS));
  private readonly line = new Float64Array(
    this.memory.buffer,
    LINE_ADDRESS,
    (STEPS_ADDRESS - LINE_ADDRESS) / 8,
  );
  private readonly steps = new Int16Array(this.memory.buffer, STEPS_ADDRESS);
  /** Those whose steps are there. */
  private batches: readonly Batch[] = [];
  /** By sheet and row, the address of a box's list. */
  private readonly boxes: Record<SheetKind['name'], (number | undefined)[]> = { yatzy: [], yahtzee: [] };

  /** Enters the prospects of every sheet with these lower boxes open, from those with one more filled. */
  solveLine(prospects: Prospects, lower: BoxSet, batches: readonly Batch[]): void {
    const { table, settings } = prospects;
    const line = prospects.lineOf(lower);
    if (batches !== this.batches)
      batches.forEach(({ steps }, index) => this.steps.set(steps, index * STEP_ENTRIES));
    this.batches = batches;
    // A full sheet is the first column, and the only one that is read without having been solved.
    this.line[0] = 0;
    const rowsByUpper: (number[] | undefined)[] = [];
    const jokersByUpper: (readonly Joker[] | undefined)[] = [];
    for (let index = 0; index < batches.length; index++) {
      const batch = batches[index];
      const boxes = (lower | batch.open) & ANY_ROW;
      if (boxes === 0 || !canBeOpen(boxes, settings)) continue;
      const rows = (rowsByUpper[batch.open] ??= fillableRows(boxes, settings));
      this.kernel.stakeUpper(batch.open, STEPS_ADDRESS + index * batch.steps.byteLength, LINE_ADDRESS);
      this.stakeLower(prospects, lower, batch, rows);
      this.fillBestBox(rows, prospects.kind);
      for (let lane = 0; lane < LANES && prospects.prizeRow >= 0; lane++) {
        const { open, upper } = batch.lanes[lane];
        for (const joker of (jokersByUpper[open] ??= jokersOf(lower | open, settings)))
          this.placeJoker(lane, prospects, lower | open, upper, joker);
      }
      this.playWholeTurn();
      for (let lane = 0; lane < LANES; lane++) {
        const column = batch.columns[lane];
        table[line + column] = this.line[column] = this.cells[MEAN * LANES + lane];
      }
    }
  }

  solveTurn(outlook: Outlook, open: BoxSet, upper: number, values: TurnValues): void {
    const rows = fillableRows(open, outlook.settings);
    this.stake(outlook, open, upper, rows);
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

  /** The same for the lower rows in every lane, straight from the table. */
  private stakeLower(prospects: Prospects, lower: BoxSet, { columns }: Batch, rows: readonly number[]): void {
    const { cells } = this;
    const { table, prizeRow, kind } = prospects;
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index];
      if (row < UPPER_ROWS) continue;
      const first = stakesOf(row) * LANES;
      const struck = prospects.lineOf(lower ^ (1 << row));
      for (let lane = 0; lane < columns.length; lane++) cells[first + lane] = table[struck + columns[lane]];
      if (kind.boxes[row] !== kind.name) continue;
      const scored = row === prizeRow ? prospects.lineOf((lower ^ (1 << row)) | YAHTZEE_SCORED) : struck;
      for (let lane = 0; lane < LANES; lane++) cells[first + LANES + lane] = table[scored + columns[lane]];
    }
  }

  /** No score is worth less than a 0 in the same box, so every throw is worth at least the best 0. */
  private fillBestBox(rows: readonly number[], kind: SheetKind): void {
    const lists = this.boxes[kind.name];
    let set = 0;
    for (const row of rows) set |= 1 << row;
    this.kernel.start(set);
    for (const row of rows)
      this.kernel.offer((lists[row] ??= this.stored(boxList(kind.boxes[row], kind))), row);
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
