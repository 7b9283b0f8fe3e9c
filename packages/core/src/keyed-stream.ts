import { Purpose, rotated, Stream } from './random.ts';

export const KEY_BYTES = 32;

const BLOCK_WORDS = 16;
/** "expand 32-byte k". */
const CONSTANTS = [0x61707865, 0x3320646e, 0x79622d32, 0x6b206574];

function quarterRound(words: Int32Array, a: number, b: number, c: number, d: number): void {
  words[a] += words[b];
  words[d] = rotated(words[d] ^ words[a], 16);
  words[c] += words[d];
  words[b] = rotated(words[b] ^ words[c], 12);
  words[a] += words[b];
  words[d] = rotated(words[d] ^ words[a], 8);
  words[c] += words[d];
  words[b] = rotated(words[b] ^ words[c], 7);
}

/**
 * Draws that tell nothing of their key, or of draws to come: the key stream of ChaCha20 (RFC 8439), with the
 * purpose, owner and index as its nonce. A seed's stream could be worked out from a few dozen dice.
 * It is written out because the rules also run in browsers, which have no cipher that answers at once.
 */
class KeyedStream extends Stream {
  /** The constants, the key, the number of the next block, and the nonce. */
  private readonly input = new Int32Array(BLOCK_WORDS);
  private readonly block = new Int32Array(BLOCK_WORDS);
  private taken = 0;

  constructor(
    private readonly key: string,
    purpose: Purpose,
    owner: number,
  ) {
    super(0, purpose, owner);
    this.input.set(CONSTANTS);
    for (let byte = 0; byte < KEY_BYTES; byte++)
      this.input[4 + (byte >> 2)] |= parseInt(key.slice(2 * byte, 2 * byte + 2), 16) << (8 * (byte & 3));
    this.input.set([purpose, owner], 13);
  }

  override copy(): Stream {
    const words = { input: this.input.slice(), block: this.block.slice() };
    return Object.assign(new KeyedStream(this.key, Purpose.deal, 0), this, words);
  }

  override next(): number {
    if (!this.started) {
      this.input[12] = 0;
      this.input[15] = this.index;
      this.taken = BLOCK_WORDS;
      this.started = this.used = true;
    }
    if (this.taken === BLOCK_WORDS) this.nextBlock();
    return this.block[this.taken++] >>> 0;
  }

  private nextBlock(): void {
    const { input, block } = this;
    block.set(input);
    for (let round = 0; round < 20; round += 2) {
      for (let at = 0; at < 4; at++) quarterRound(block, at, 4 + at, 8 + at, 12 + at);
      for (let at = 0; at < 4; at++)
        quarterRound(block, at, 4 + ((at + 1) & 3), 8 + ((at + 2) & 3), 12 + ((at + 3) & 3));
    }
    for (let word = 0; word < BLOCK_WORDS; word++) block[word] += input[word];
    input[12]++;
    this.taken = 0;
  }
}

/** What a match's luck follows from: a seed, or a key of `KEY_BYTES` in hexadecimal. */
export type Luck = number | string;

export const streamOf = (luck: Luck, purpose: Purpose, owner = 0): Stream =>
  typeof luck === 'number' ? new Stream(luck, purpose, owner) : new KeyedStream(luck, purpose, owner);
