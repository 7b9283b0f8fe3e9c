import { clamp } from '@parlor/core';
import { Failure } from '@parlor/platform';
import { Fingerprint } from './fingerprint.ts';
import { type Graph, ROOT } from './graph.ts';

/** The opening's value and the number of states. */
const HEAD = 2;
/** Of 32 bits: two for the value, two for the key and one for the distance. */
const WORDS_A_SLOT = 5;
const SLOTS_A_STATE = 1.25;

/** What best play makes of a state. */
export interface Prospect {
  /** To the first seat: from 1 for a sure win to −1 for a sure loss. */
  readonly value: number;
  /** Best play by the seat that is favoured lowers it. */
  readonly distance: number;
}

/** A solved game in one list of numbers, as the cache keeps it: a hash table of the states' fingerprints. */
export class Solution {
  private readonly values: Float64Array;
  private readonly keys: Int32Array;
  /** One more than a state's distance, so that 0 marks a free slot. */
  private readonly marks: Uint32Array;
  private readonly print = new Fingerprint();

  constructor(readonly table: Float64Array) {
    const slots = Math.floor(((table.length - HEAD) * 2) / WORDS_A_SLOT);
    this.values = table.subarray(HEAD, HEAD + slots);
    const words = new Int32Array(table.buffer, this.values.byteOffset + this.values.byteLength, 3 * slots);
    this.keys = words.subarray(0, 2 * slots);
    this.marks = new Uint32Array(table.buffer, words.byteOffset + this.keys.byteLength, slots);
  }

  /** In shared memory, so that it leaves the solver's thread without a copy. */
  static of({ count, keys, values }: Graph, distances: Int32Array): Solution {
    const length = HEAD + Math.ceil((Math.ceil(count * SLOTS_A_STATE) * WORDS_A_SLOT) / 2);
    const solution = new Solution(new Float64Array(new SharedArrayBuffer(8 * length)));
    solution.table.set([values[ROOT], count - 1]);
    for (let state = ROOT + 1; state < count; state++) {
      const slot = solution.slotOf(keys[2 * state], keys[2 * state + 1]);
      solution.keys[2 * slot] = keys[2 * state];
      solution.keys[2 * slot + 1] = keys[2 * state + 1];
      solution.values[slot] = values[state];
      solution.marks[slot] = distances[state] + 1;
    }
    return solution;
  }

  /** The value before the set-up's luck. */
  get opening(): number {
    return this.table[0];
  }

  get stateCount(): number {
    return this.table[1];
  }

  has(state: unknown): boolean {
    this.print.take(state);
    return this.marks[this.slotOf(this.print.high, this.print.low)] !== 0;
  }

  at(state: unknown): Prospect {
    this.print.take(state);
    const slot = this.slotOf(this.print.high, this.print.low);
    if (this.marks[slot] === 0)
      throw new Failure('The solver never came to this position. Try the game with parlor game check.');
    return { value: clamp(this.values[slot], -1, 1), distance: this.marks[slot] - 1 };
  }

  /** Where the key is, or else the free slot that it would get. */
  private slotOf(high: number, low: number): number {
    const { keys, marks } = this;
    let slot = (high >>> 0) % marks.length;
    while (marks[slot] !== 0 && (keys[2 * slot] !== high || keys[2 * slot + 1] !== low))
      slot = (slot + 1) % marks.length;
    return slot;
  }
}
