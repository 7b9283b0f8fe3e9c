/** A source of luck. */
export interface Random {
  /** A whole number from 0 up to but not including `bound`, each as likely. */
  below(bound: number): number;
}

const WORD = 2 ** 32;

/** What a stream is for. Two purposes never share draws. The numbers are part of the record format. */
export const Purpose = { deal: 0, turn: 1, decision: 2, seed: 3, order: 4, board: 5, sample: 6 } as const;
export type Purpose = (typeof Purpose)[keyof typeof Purpose];

export const rotated = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits));

/**
 * The draws that belong to one key: a seed of up to 53 bits, a purpose and two numbers.
 * The key is hashed to 128 bits, which start an sfc32 generator.
 * Records are replayed from their seed, so no draw may ever change.
 */
export class Stream implements Random {
  /** Whether anything has been drawn. */
  used = false;
  // Signed 32-bit words, which Node keeps unboxed.
  private a = 0;
  private b = 0;
  private c = 0;
  private counter = 0;
  protected started = false;

  constructor(
    private readonly seed: number,
    private readonly purpose: Purpose,
    private readonly owner = 0,
    protected index = 0,
  ) {}

  /** Goes to the start of the owner's stream with that index, unless it is the present one. */
  at(index: number): this {
    if (index !== this.index) {
      this.index = index;
      this.started = false;
    }
    return this;
  }

  /** Has the same draws to come, and goes on by itself. */
  copy(): Stream {
    return Object.assign(new Stream(this.seed, this.purpose), this);
  }

  below(bound: number): number {
    // Words past the last whole multiple of `bound` would favour the low results.
    const share = Math.floor(WORD / bound);
    for (;;) {
      const result = (this.next() / share) >>> 0;
      if (result < bound) return result;
      if (!(bound >= 1)) throw new RangeError(`No number can be drawn below ${bound}.`);
    }
  }

  /** The next 32 bits. */
  next(): number {
    if (!this.started) this.hashKey();
    const { a, b, c, counter } = this;
    const result = (a + b + counter) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (rotated(c, 21) + result) | 0;
    this.counter = (counter + 1) | 0;
    return result >>> 0;
  }

  /** Eight rounds of the Chaskey permutation. Done on the first draw, since many streams get none. */
  private hashKey(): void {
    let a = this.seed ^ 0x5061726c;
    let b = Math.floor(this.seed / WORD) | (this.purpose << 24) | (1 << 30);
    let c = this.owner | 0;
    let d = this.index | 0;
    for (let round = 0; round < 8; round++) {
      a = (a + b) | 0;
      b = rotated(b, 5) ^ a;
      c = (c + d) | 0;
      d = rotated(d, 8) ^ c;
      a = (rotated(a, 16) + d) | 0;
      d = rotated(d, 13) ^ a;
      c = (c + b) | 0;
      b = rotated(b, 7) ^ c;
      c = rotated(c, 16);
    }
    this.a = a;
    this.b = b;
    this.c = c;
    this.counter = d;
    this.started = this.used = true;
  }
}

/** The seed of the game at one place of a run, such as a map and a block. Never 0. */
export function seedAt(runSeed: number, group: number, index: number): number {
  const stream = new Stream(runSeed, Purpose.seed, group, index);
  return (stream.next() >>> 11) * WORD + stream.next() || 1;
}

/** A number from 0 up to but not including 1. */
export const fraction = (random: Random): number => random.below(WORD) / WORD;

export const pick = <Item>(items: readonly Item[], random: Random): Item => items[random.below(items.length)];

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const order = items.slice();
  for (let last = order.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    const item = order[other];
    order[other] = order[last];
    order[last] = item;
  }
  return order;
}

/** Faces from 1 to 6, in the order thrown. */
export function throwDice(count: number, random: Random): number[] {
  const dice = new Array<number>(count);
  for (let die = 0; die < count; die++) dice[die] = random.below(6) + 1;
  return dice;
}
