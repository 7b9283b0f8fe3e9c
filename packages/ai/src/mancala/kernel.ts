import { MOST_HOLES } from '@parlor/core/mancala';
import { kernelMemory, startKernel } from '../tables/index.ts';
import { KALAH_NETWORK } from './kalah-network.ts';
import type { Rows, Rules } from './rows.ts';
import code from './search.as';

/** Eight holes of eight a side, the most that the settings allow. */
export const MOST_STONES = 128;

// Where search.as looks. The transposition table comes after the room for the endings.
const ROOT = 64;
const NODES = 128;
const INPUTS = 512;
const NETWORK = 72 << 10;
const ENDINGS = 1 << 20;
/** Room for the most that `solve` uses. */
const ENDINGS_BYTES = 96 << 20;
export const TABLE = ENDINGS + ENDINGS_BYTES;
export const BUCKET_BYTES = 64;

/** Rows of 64: sixteen for each of sixteen inputs, and nine outputs. */
export const NETWORK_WEIGHTS = (16 * 16 + 9) * 64;

const LANDINGS: readonly Rules['landing'][] = ['relays', 'facing', 'always'];

interface Exports {
  setRules(holes: number, landing: number, endingStones: number): void;
  solveEndings(own: number, other: number): void;
  setTable(address: number, bits: number, stamp: number): void;
  bound(need: number, turns: number): number;
  describe(): number;
}

/** With a transposition table of 2^bits buckets. Pages that are never touched cost nothing. */
export const searchMemory = (tableBits: number): WebAssembly.Memory =>
  kernelMemory(TABLE + BUCKET_BYTES * 2 ** tableBits);

/** search.as on this thread, and the parts of its memory. */
export class Kernel {
  readonly exports: Exports;
  /** One number: how many more positions may be expanded. */
  readonly nodes: Int32Array;
  /** What `describe` writes. */
  readonly inputs: Uint8Array;
  readonly network: Int16Array;
  readonly endings: Uint8Array;
  readonly table: Uint8Array;
  private readonly root: Uint8Array;

  constructor(memory: WebAssembly.Memory) {
    this.exports = startKernel<Exports>(code, memory);
    this.root = new Uint8Array(memory.buffer, ROOT, 16);
    this.nodes = new Int32Array(memory.buffer, NODES, 1);
    this.inputs = new Uint8Array(memory.buffer, INPUTS, 17);
    this.network = new Int16Array(memory.buffer, NETWORK, NETWORK_WEIGHTS);
    this.endings = new Uint8Array(memory.buffer, ENDINGS, ENDINGS_BYTES);
    this.table = new Uint8Array(memory.buffer, TABLE);
  }

  setRules({ holes, landing }: Rules, endingStones: number): void {
    this.exports.setRules(holes, LANDINGS.indexOf(landing), endingStones);
  }

  loadNetwork(): void {
    this.network.set(new Int8Array(Buffer.from(KALAH_NETWORK, 'base64')));
  }

  /** Sets the position that the next question is about. */
  put({ own, other }: Rows): void {
    this.root.fill(0).set(own);
    this.root.set(other, MOST_HOLES);
  }
}
