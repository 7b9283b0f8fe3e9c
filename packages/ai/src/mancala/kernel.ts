import { kernelMemory, startKernel } from '../tables/index.ts';
import type { Rules } from './rows.ts';
import code from './search.as';

/** Eight holes of eight a side, the most that the settings allow. */
export const MOST_STONES = 128;

// Where search.as looks. The transposition table comes after the room for the endings.
const ROOT = 64;
const NODES = 128;
const ENDINGS = 1 << 20;
/** Room for the most that `solve` uses. */
const ENDINGS_BYTES = 96 << 20;
export const TABLE = ENDINGS + ENDINGS_BYTES;
export const BUCKET_BYTES = 64;

const LANDINGS: readonly Rules['landing'][] = ['relays', 'facing', 'always'];

interface Exports {
  setRules(holes: number, landing: number, endingStones: number): void;
  solveEndings(own: number, other: number): void;
  setTable(address: number, bits: number, stamp: number): void;
  bound(need: number, turns: number): number;
}

/** With a transposition table of 2^bits buckets. Pages that are never touched cost nothing. */
export const searchMemory = (tableBits: number): WebAssembly.Memory =>
  kernelMemory(TABLE + BUCKET_BYTES * 2 ** tableBits);

/** search.as on this thread, and the parts of its memory. */
export class Kernel {
  readonly exports: Exports;
  /** The mover's row and the other's, eight bytes each. */
  readonly root: Uint8Array;
  /** One number: how many more positions may be expanded. */
  readonly nodes: Int32Array;
  readonly endings: Uint8Array;
  readonly table: Uint8Array;

  constructor(memory: WebAssembly.Memory) {
    this.exports = startKernel<Exports>(code, memory);
    this.root = new Uint8Array(memory.buffer, ROOT, 16);
    this.nodes = new Int32Array(memory.buffer, NODES, 1);
    this.endings = new Uint8Array(memory.buffer, ENDINGS, ENDINGS_BYTES);
    this.table = new Uint8Array(memory.buffer, TABLE);
  }

  setRules({ holes, landing }: Rules, endingStones: number): void {
    this.exports.setRules(holes, LANDINGS.indexOf(landing), endingStones);
  }
}
