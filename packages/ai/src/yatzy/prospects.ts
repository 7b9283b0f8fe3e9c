import { BONUS, LOWER_BOXES, type YatzySettings } from '@parlor/core/yatzy';
import { ALL_UPPER, type BoxSet, sumsOf, UPPER_ROWS } from './open-boxes.ts';

/** Room for each upper sum up to the highest mark. */
const SUMS = 64;

/**
 * The table has a line for each set of open lower boxes, and a column for each state of the upper ones.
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
    for (const sum of sumsOf(~open)) {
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

const lineCount = ({ order }: YatzySettings): number =>
  order === 'forced' ? LOWER_BOXES.length + 1 : 2 ** LOWER_BOXES.length;

export const tableLength = (settings: YatzySettings): number =>
  lineCount(settings) * columnsFor(settings['bonus-at']).count;

/** The points still to come with best play, a bonus not yet earned among them, for each sheet between turns. */
export class Prospects {
  private readonly columns: Columns;
  private readonly mark: number;
  private readonly forced: boolean;

  constructor(
    readonly settings: YatzySettings,
    private readonly table: Float64Array,
  ) {
    this.mark = settings['bonus-at'];
    this.forced = settings.order === 'forced';
    this.columns = columnsFor(this.mark);
  }

  /** The upper sums that stand for all others while these boxes are open. */
  distinctSums(open: BoxSet): readonly number[] {
    return this.columns.sums[open & ALL_UPPER];
  }

  of(open: BoxSet, upper: number): number {
    return this.table[this.indexOf(open, upper)];
  }

  set(open: BoxSet, upper: number, points: number): void {
    this.table[this.indexOf(open, upper)] = points;
  }

  /** What follows writing the points in a row: any bonus that they earn, and the later turns. */
  afterFilling(open: BoxSet, upper: number, row: number, points: number): number {
    const reached = row < UPPER_ROWS ? upper + points : upper;
    const bonus = upper < this.mark && reached >= this.mark ? BONUS : 0;
    return bonus + this.of(open ^ (1 << row), reached);
  }

  private indexOf(open: BoxSet, upper: number): number {
    const lower = open >> UPPER_ROWS;
    // In forced order the first open box tells which are open.
    const line = this.forced ? 32 - Math.clz32(lower & -lower) : lower;
    const { count, bySum } = this.columns;
    return line * count + bySum[(open & ALL_UPPER) * SUMS + Math.min(upper, this.mark)];
  }
}
