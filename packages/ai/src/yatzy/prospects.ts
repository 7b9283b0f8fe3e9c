import { hasJokers, type SheetKind, sheetKindOf, type YatzySettings } from '@parlor/core/yatzy';
import { YAHTZEE_ROW } from './jokers.ts';
import { ALL_UPPER, ANY_ROW, type BoxSet, sumsOf, UPPER_ROWS, YAHTZEE_SCORED } from './open-boxes.ts';

/** Room for each upper sum up to the highest mark. */
const SUMS = 106;

/**
 * The table has a line for each set of open lower boxes, and a column for each state of the upper ones.
 * With jokers, as many lines follow for a Yahtzee box that holds 50.
 * Upper sums share a column if the same further sums would earn them the bonus.
 */
interface Columns {
  readonly count: number;
  /** By open upper boxes, then by upper sum as far as the mark. */
  readonly bySum: Uint16Array;
  /** By open upper boxes: one upper sum for each of their columns. */
  readonly sums: readonly (readonly number[])[];
}

function layOut(mark: number): Columns {
  const bySum = new Uint16Array((ALL_UPPER + 1) * SUMS);
  const sums: number[][] = [];
  let count = 0;
  for (let open = 0; open <= ALL_UPPER; open++) {
    const toCome = sumsOf(open);
    const columns = new Map<number, number>();
    const standIns: number[] = [];
    let enough = toCome.length;
    // The mark always has a column, to tell what the sheet would be worth with no bonus to play for.
    for (const sum of [...sumsOf(~open), mark]) {
      while (enough > 0 && sum + toCome[enough - 1] >= mark) enough--;
      // A bonus that is out of reach is worth as little from here on as one that is earned.
      const need = enough % toCome.length;
      const column = columns.get(need) ?? count++;
      if (!columns.has(need)) standIns.push(sum);
      columns.set(need, column);
      bySum[open * SUMS + Math.min(sum, mark)] = column;
      if (sum >= mark) break;
    }
    sums.push(standIns);
  }
  return { count, bySum, sums };
}

const knownColumns: (Columns | undefined)[] = [];
const columnsFor = (mark: number): Columns => (knownColumns[mark] ??= layOut(mark));

function lineCount(settings: YatzySettings): number {
  const { length } = sheetKindOf(settings).lowerBoxes;
  return settings.order === 'forced' ? length + 1 : 1 << length;
}

const knownStarts = new Map<string, Int32Array>();

/** Where each line begins, by a set of open boxes without its upper rows. */
function lineStartsOf(settings: YatzySettings): Int32Array {
  const [lines, { count }] = [lineCount(settings), columnsFor(settings['bonus-at'])];
  const key = `${lines} ${count}`;
  const starts =
    knownStarts.get(key) ??
    Int32Array.from({ length: (2 * YAHTZEE_SCORED) >> UPPER_ROWS }, (_, index) => {
      const lower = index & (ANY_ROW >> UPPER_ROWS);
      // In forced order the first open box tells which are open.
      const line = settings.order === 'forced' ? 32 - Math.clz32(lower & -lower) : lower;
      return (lower === index ? line : lines + line) * count;
    });
  knownStarts.set(key, starts);
  return starts;
}

export const tableLength = (settings: YatzySettings): number =>
  (hasJokers(settings) ? 2 : 1) * lineCount(settings) * columnsFor(settings['bonus-at']).count;

/** What a player expects of the later turns. A turn is played for that, and for its own points. */
export interface Outlook {
  readonly settings: YatzySettings;
  readonly kind: SheetKind;
  /** The box for five alike, if what follows depends on whether it scored; else -1. No other lower box is so. */
  readonly prizeRow: number;
  /** What follows writing the points in a row. It is never below 0, nor below what follows a 0 in that row. */
  afterFilling(open: BoxSet, upper: number, row: number, points: number): number;
}

/** The points still to come with best play, a bonus not yet earned among them, for each sheet between turns. */
export class Prospects implements Outlook {
  readonly kind: SheetKind;
  readonly prizeRow: number;
  private readonly lineStarts: Int32Array;
  private readonly bySum: Uint16Array;
  private readonly columns: Columns;
  private readonly mark: number;

  constructor(
    readonly settings: YatzySettings,
    readonly table: Float64Array,
  ) {
    this.kind = sheetKindOf(settings);
    this.prizeRow = hasJokers(settings) ? YAHTZEE_ROW : -1;
    this.mark = settings['bonus-at'];
    this.columns = columnsFor(this.mark);
    this.bySum = this.columns.bySum;
    this.lineStarts = lineStartsOf(settings);
  }

  /** The upper sums that stand for all others while these boxes are open. */
  distinctSums(open: BoxSet): readonly number[] {
    return this.columns.sums[open & ALL_UPPER];
  }

  private lineOf(open: BoxSet): number {
    return this.lineStarts[open >> UPPER_ROWS];
  }

  /** The line of these open lower boxes, as a view of the table. */
  line(lower: BoxSet): Float64Array {
    return this.table.subarray(this.lineOf(lower), this.lineOf(lower) + this.columns.count);
  }

  columnOf(open: BoxSet, upper: number): number {
    return this.bySum[(open & ALL_UPPER) * SUMS + Math.min(upper, this.mark)];
  }

  of(open: BoxSet, upper: number): number {
    return this.table[this.lineOf(open) + this.columnOf(open, upper)];
  }

  /** The bonus, if these points in an upper box earn it. */
  bonusFor(upper: number, points: number): number {
    return upper < this.mark && upper + points >= this.mark ? this.kind.bonus : 0;
  }

  /** The upper bonus if the points earn it, and the later turns. */
  afterFilling(open: BoxSet, upper: number, row: number, points: number): number {
    const left = open ^ (1 << row);
    if (row < UPPER_ROWS) return this.bonusFor(upper, points) + this.of(left, upper + points);
    return this.of(row === this.prizeRow && points > 0 ? left | YAHTZEE_SCORED : left, upper);
  }
}
