import { isList, isObject } from '../values.ts';

const DEEPEST = 64;
const [TEXT, FRACTION, LIST, OBJECT, TRUE, FALSE, NULL] = [1, 2, 3, 4, 5, 6, 7].map((tag) => tag << 28);
/** Smaller whole numbers stand for themselves, and cannot be taken for a tag. */
const SMALL = 1 << 27;

const double = new Float64Array(1);
const halves = new Int32Array(double.buffer);

/**
 * A hash of 64 bits that stands for a state, so that the solver need neither spell nor keep it.
 * Among five million states, two share one less often than once in a million games.
 */
export class Fingerprint {
  high = 0;
  low = 0;

  /** Hashes the value, or returns false if it is no JSON. Values with the same JSON text hash alike. */
  take(value: unknown): boolean {
    this.high = 0x243f6a88;
    this.low = 0x13198a2e;
    const isJson = this.add(value, 0);
    this.mix(0);
    return isJson;
  }

  /** One-to-one for a given word, and every bit of the word reaches both halves. */
  private mix(word: number): void {
    let high = Math.imul(this.high ^ word, 0x85ebca6b);
    high ^= high >>> 15;
    let low = Math.imul((this.low + high) | 0, 0xc2b2ae35);
    low ^= low >>> 13;
    this.high = (high + low) | 0;
    this.low = low;
  }

  private addText(text: string): void {
    const { length } = text;
    this.mix(TEXT | length);
    for (let at = 1; at < length; at += 2) this.mix(text.charCodeAt(at - 1) | (text.charCodeAt(at) << 16));
    if (length % 2 === 1) this.mix(text.charCodeAt(length - 1));
  }

  private add(value: unknown, depth: number): boolean {
    if (typeof value === 'number') {
      if ((value | 0) === value && Math.abs(value) < SMALL) this.mix(value);
      else {
        double[0] = value;
        for (const word of [FRACTION, halves[0], halves[1]]) this.mix(word);
      }
      return Number.isFinite(value);
    }
    if (typeof value === 'string') this.addText(value);
    else if (typeof value === 'boolean') this.mix(value ? TRUE : FALSE);
    else if (value === null) this.mix(NULL);
    else if (!isObject(value) || depth > DEEPEST) return false;
    else if (isList(value)) {
      this.mix(LIST | value.length);
      for (let index = 0; index < value.length; index++) if (!this.add(value[index], depth + 1)) return false;
    } else {
      const prototype: unknown = Object.getPrototypeOf(value);
      if (prototype !== Object.prototype && prototype !== null) return false;
      this.mix(OBJECT);
      for (const key in value) {
        const field = value[key];
        if (field === undefined) continue;
        this.addText(key);
        if (!this.add(field, depth + 1)) return false;
      }
      this.mix(OBJECT | 1);
    }
    return true;
  }
}
