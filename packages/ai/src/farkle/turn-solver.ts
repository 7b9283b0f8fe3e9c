import { DICE, type FarkleSettings, scoringOf } from '@parlor/core/farkle';
import { kernelMemory, startKernel } from '../tables/index.ts';
import { inSteps } from './steps.ts';
import { throwProgram } from './throw-program.ts';
import code from './turn.as';

/** How many turns the kernel solves at once. */
export const LANES = 8;
/** A solve looks ahead by so many of the largest keep, and by at least so many steps. */
const HORIZON = { strides: 24, least: 1500 };
const NUMBER_BYTES = Float64Array.BYTES_PER_ELEMENT;
const CELL_BYTES = LANES * NUMBER_BYTES;

/** What each way to end a turn is worth. Winning on the throw is worth 1. Totals are in steps. */
export interface Stakes {
  readonly farkle: number;
  readonly bank: (total: number) => number;
  /** The least total that may be banked. */
  readonly least: number;
  /** From this total on, banking is best. */
  readonly enough: number;
}

interface Kernel {
  readonly solve: (...addressesThenCounts: number[]) => void;
}

/** The value of throwing on, for a run of totals in each of several turns. */
export class ThrowValues {
  constructor(
    private readonly values: Float64Array,
    private readonly from: number,
  ) {}

  at(lane: number, total: number, dice: number): number {
    return this.values[((total - this.from) * DICE + dice - 1) * LANES + lane];
  }
}

/** Finds the best play of a turn for any stakes. Every Farkle value is made of such turns. */
export class TurnSolver {
  /** The most turn totals that one solve looks ahead. No turn that long is likelier than 1 in 10¹⁰. */
  readonly horizon: number;
  private readonly kernel: Kernel;
  private readonly farkles: Float64Array;
  private readonly banks: Float64Array;
  private readonly throws: Float64Array;
  private readonly addresses: readonly number[];
  /** How far one keep can raise the total. */
  private readonly longestStride: number;
  private rows = 0;

  constructor(settings: FarkleSettings) {
    const throws = scoringOf(settings).throwsOf(DICE);
    this.longestStride = inSteps(Math.max(...throws.map(({ keeps }) => keeps.at(0)?.points ?? 0)));
    this.horizon = Math.max(HORIZON.least, HORIZON.strides * this.longestStride);
    const program = throwProgram(settings, CELL_BYTES);
    const totals = this.horizon + 1 + this.longestStride;
    const banksAt = CELL_BYTES;
    const valuesAt = banksAt + totals * CELL_BYTES;
    const throwsAt = valuesAt + totals * DICE * CELL_BYTES;
    const programAt = throwsAt + totals * DICE * CELL_BYTES;
    const memory = kernelMemory(programAt + program.length * Int32Array.BYTES_PER_ELEMENT);
    new Int32Array(memory.buffer, programAt).set(program);
    this.farkles = new Float64Array(memory.buffer, 0, LANES);
    this.banks = new Float64Array(memory.buffer, banksAt, totals * LANES);
    this.throws = new Float64Array(memory.buffer, throwsAt, totals * DICE * LANES);
    this.addresses = [programAt, 0, banksAt, valuesAt, throwsAt];
    this.kernel = startKernel<Kernel>(code, memory);
  }

  /** The value of throwing with each total from `from` to `to`, in up to `LANES` turns. */
  solve(turns: readonly Stakes[], from: number, to: number): ThrowValues {
    this.load(turns, from, to);
    this.run(turns.map(({ farkle }) => farkle));
    return new ThrowValues(this.throws.slice(0, (to + 1 - from) * DICE * LANES), from);
  }

  /**
   * For turns whose farkle is still to be valued: gives what each is worth before its first throw, at any
   * guess. It holds until this solver is next used.
   */
  openings(turns: readonly Omit<Stakes, 'farkle'>[]): (farkles: readonly number[]) => number[] {
    this.load(turns, 0, 0);
    return (farkles) => {
      this.run(farkles);
      return farkles.map((_, lane) => this.throws[(DICE - 1) * LANES + lane]);
    };
  }

  private load(turns: readonly Omit<Stakes, 'farkle'>[], from: number, to: number): void {
    const { banks } = this;
    const top = Math.max(to + 1, ...turns.map(({ least, enough }) => Math.max(least, enough)));
    this.rows = Math.min(top - from, this.horizon + 1);
    const end = from + this.rows + this.longestStride;
    turns.forEach(({ bank, least }, lane) => {
      for (let total = from; total < end; total++)
        banks[(total - from) * LANES + lane] = total === 0 || total < least ? -Infinity : bank(total);
    });
  }

  private run(farkles: readonly number[]): void {
    this.farkles.set(farkles);
    this.kernel.solve(...this.addresses, this.rows, this.longestStride);
  }
}
