import { clamp } from '@parlor/core';
import type { Endings, EndingsScope } from './endings.ts';
import { BUCKET_BYTES, Kernel, searchMemory, TABLE } from './kernel.ts';
import { type Rows, stonesIn } from './rows.ts';

/** As a number of turns to look ahead. */
const TO_THE_END = 255;
/** In Kalah, far enough to start a proof near its answer, and nothing beside its cost. A long proof can afford more. */
const TURNS_FOR_A_GUESS = { short: 6, long: 10 };
const MOST_STONES_FOR_SHORT = 36;
const LAST_STAMP = 255;

/** As a number of nodes: many minutes' worth. */
export const UNLIMITED = 2 ** 31 - 1;

/**
 * Proves bounds on the mover's margin from here on, in a game without luck, by MTD(f): searches with a null
 * window over a transposition table. It looks either to the end, or some whole turns ahead and guesses there.
 */
export class Prover {
  private readonly kernel: Kernel;
  private endings: EndingsScope | undefined;
  private stamp = 0;

  constructor(memory: WebAssembly.Memory) {
    this.kernel = new Kernel(memory);
    this.kernel.loadNetwork();
  }

  /** How many more positions may be expanded. Below 0, the search that ran out proved nothing. */
  get nodes(): number {
    return this.kernel.nodes[0];
  }

  set nodes(nodes: number) {
    this.kernel.nodes[0] = nodes;
  }

  get spent(): boolean {
    return this.nodes < 0;
  }

  /** Turns to the game of those endings, which may lie in its memory already. In the same game, proofs are kept. */
  use(endings: Endings | EndingsScope): this {
    const { holes, landing, stones } = endings;
    const last = this.endings;
    if (last?.holes === holes && last.landing === landing && last.stones === stones) return this;
    this.endings = endings;
    if ('margins' in endings) this.kernel.endings.set(endings.margins);
    this.kernel.setRules(endings, stones);
    return this.forget();
  }

  /** After this, nothing that was asked before bears on an answer. */
  forget(): this {
    const { table, exports } = this.kernel;
    if (this.stamp === LAST_STAMP) table.fill(0);
    this.stamp = (this.stamp % LAST_STAMP) + 1;
    exports.setTable(TABLE, Math.log2(table.length / BUCKET_BYTES), this.stamp);
    return this;
  }

  /** If the mover can force that margin, a lower bound that is no less. Else an upper bound that is less. */
  bound(rows: Rows, margin: number): number {
    this.kernel.put(rows);
    return this.kernel.exports.bound(margin, TO_THE_END);
  }

  reaches(rows: Rows, margin: number): boolean {
    return this.bound(rows, margin) >= margin;
  }

  isEnding(rows: Rows): boolean {
    return stonesIn(rows) <= (this.endings?.stones ?? 0);
  }

  /** A first idea of the margin, at little cost. */
  guess(rows: Rows): number {
    // With relays a search is far too kind to whoever has its last turn, so each side has it once.
    if (this.endings?.landing === 'relays')
      return (this.estimate(rows, 1, 0) + this.estimate(rows, 2, 0)) >> 1;
    const length = stonesIn(rows) > MOST_STONES_FOR_SHORT ? 'long' : 'short';
    return this.estimate(rows, TURNS_FOR_A_GUESS[length], 0);
  }

  /** The margin with best play, unless the nodes run out. The proof starts by testing `first`. */
  solve(rows: Rows, first = this.guess(rows)): number | undefined {
    const margin = this.estimate(rows, TO_THE_END, first);
    return this.spent ? undefined : margin;
  }

  /** The margin as it looks that many turns ahead. If the nodes run out, it is as far as the search got. */
  estimate(rows: Rows, turns: number, guess: number): number {
    this.kernel.put(rows);
    let most = stonesIn(rows);
    let least = 0 - most;
    let margin = clamp(guess, least, most);
    while (least < most) {
      const need = Math.max(margin, least + 1);
      const bound = this.kernel.exports.bound(need, turns);
      if (this.spent) break;
      margin = bound;
      if (bound >= need) least = bound;
      else most = bound;
    }
    return margin;
  }
}

/** 8 MB, which a move's budget about fills. */
const BRIEF_TABLE_BITS = 17;
/** 128 MB. */
export const LONG_TABLE_BITS = 21;
let brief: Prover | undefined;
let long: Prover | undefined;

/** This thread's prover for a question with a budget. It is wiped, so the answer is the same every time. */
export const briefProver = (endings: Endings): Prover =>
  (brief ??= new Prover(searchMemory(BRIEF_TABLE_BITS))).use(endings).forget();

/** This thread's prover for a solved game. It keeps its proofs, which can only make an exact answer sooner. */
export const longProver = (endings: Endings): Prover =>
  (long ??= new Prover(searchMemory(LONG_TABLE_BITS))).use(endings);
