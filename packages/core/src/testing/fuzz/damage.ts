import { pick, type Random, range } from '../../index.ts';

// prettier-ignore
const ODD_TEXTS = [
  '', ' ', '\t', '\r', '\n', '\r\n', '\0', '\x07', '\x1b[2J', '\x1b]0;x\x07', '\x9b', '\u202e', '\u2028', '\ufeff',
  '\ud800', '\u0301', 'é', 'İ', 'ß', '🎲', '棋', ',', ';', '=', '_', '[', ']', '{', '}', '"', '\\', ':', '-', '.',
  '0', '-1', '07', '1e9', '1e999', '0x10', '٣', 'NaN', 'null', '__proto__', 'constructor', 'toString', 'length',
  '9'.repeat(30), 'x'.repeat(101), '\u0301'.repeat(500), '['.repeat(100),
];
const ODD_NUMBERS = [
  0,
  1,
  -1,
  2,
  3,
  6,
  7,
  50,
  96,
  99,
  100,
  0.5,
  1000,
  1e6,
  2 ** 31,
  2 ** 32,
  2 ** 53 - 1,
  1e300,
];
const ODD_VALUES = [null, true, false, [], {}, [[]], [null], [1, 1, 1, 1, 1, 1, 1]];

/** One more often than two or three, so that most inputs get past the first checks. */
const woundCount = (random: Random): number => pick([1, 1, 1, 1, 2, 2, 3], random);

function junk(random: Random): string {
  const piece = (): string =>
    random.below(2) === 0 ? pick(ODD_TEXTS, random) : String.fromCharCode(random.below(256));
  return range(random.below(40)).map(piece).join('');
}

const recased = (text: string, random: Random): string =>
  pick([text.toUpperCase(), text.toLowerCase(), ` ${text} `], random);

/** Drops, repeats, swaps or changes one item. */
function woundList<Item>(items: readonly Item[], random: Random, changed: (item: Item) => Item): Item[] {
  const copy = [...items];
  if (copy.length === 0) return copy;
  const [one, other] = [random.below(copy.length), random.below(copy.length)];
  const kind = random.below(10);
  if (kind === 0) copy.splice(one, 1);
  else if (kind === 1) copy.splice(one, 0, copy[other]);
  else if (kind === 2) [copy[one], copy[other]] = [copy[other], copy[one]];
  else if (kind === 3) copy[one] = copy[other];
  else copy[one] = changed(copy[one]);
  return copy;
}

const nearNumber = (number: number, random: Random): number =>
  pick([number + 1, number - 1, number + 50, 2 * number, random.below(7), pick(ODD_NUMBERS, random)], random);

function woundWord(word: string, random: Random): string {
  const at = random.below(word.length + 1);
  const kind = random.below(5);
  if (kind === 0) return pick(ODD_TEXTS, random);
  if (kind === 1) return word.slice(0, at) + pick(ODD_TEXTS, random) + word.slice(at);
  if (kind === 2) return word.slice(0, at) + word.slice(at + 1);
  return /^\d+$/.test(word) ? String(nearNumber(Number(word), random)) : recased(word, random);
}

const woundLine = (line: string, random: Random): string =>
  woundList(line.match(/[\p{L}\d]+|[^]/gu) ?? [''], random, (word) => woundWord(word, random)).join('');

/** The text with a few of its lines or words changed; now and then cut short, or junk instead. */
export function damagedText(text: string, random: Random): string {
  const kind = random.below(20);
  if (kind === 0) return junk(random);
  if (kind === 1) return text.slice(0, random.below(text.length + 1));
  let lines = text.split('\n');
  for (let left = woundCount(random); left > 0; left--)
    lines = woundList(lines, random, (line) => woundLine(line, random));
  return lines.join('\n');
}

function woundValue(value: unknown, random: Random): unknown {
  if (random.below(12) === 0)
    return pick(pick<unknown[]>([ODD_VALUES, ODD_NUMBERS, ODD_TEXTS], random), random);
  if (typeof value === 'number') return nearNumber(value, random);
  if (typeof value === 'string') return woundWord(value, random);
  if (typeof value === 'boolean') return !value;
  if (Array.isArray(value)) return woundList<unknown>(value, random, (item) => woundValue(item, random));
  if (typeof value !== 'object' || value === null) return pick(ODD_NUMBERS, random);
  const fields = woundList<[string, unknown]>(Object.entries(value), random, ([key, inner]) =>
    random.below(8) === 0 ? [woundWord(key, random), inner] : [key, woundValue(inner, random)],
  );
  return Object.fromEntries(fields);
}

/** The value's JSON with a few of its parts changed; now and then damaged as a text instead. */
export function damagedJson(value: unknown, random: Random): string {
  if (random.below(8) === 0) return damagedText(JSON.stringify(value), random);
  return JSON.stringify(range(woundCount(random)).reduce((wounded) => woundValue(wounded, random), value));
}
