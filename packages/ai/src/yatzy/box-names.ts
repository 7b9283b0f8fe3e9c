import { accept, chooseName, folded, listed, quoted, refuse, type Result } from '@parlor/core';
import { type Box, BOX_NAMES, boxTitle, type SheetKind, UPPER_BOXES } from '@parlor/core/yatzy';

/** What else people call the boxes, in letters and digits alone. */
const nicknamesOn = (kind: SheetKind): (readonly [RegExp, readonly Box[]])[] => [
  ...UPPER_BOXES.map((box, row): [RegExp, Box[]] => [
    new RegExp(`^(${row + 1}s?|${box.replace(/(?<=x)es$|s$/, '')})$`),
    [box],
  ]),
  [/^aces$/, ['ones']],
  [/^(one|1)pair$/, ['pair']],
  [/^2p(airs?)?$/, ['two-pairs']],
  [/^(3|three)(k|(ofa)?kind|alike)$/, ['three-of-a-kind']],
  [/^(4|four)(k|(ofa)?kind|alike)$/, ['four-of-a-kind']],
  [/^(ss|(low|little)(straight)?)$/, ['small-straight']],
  [/^(ls|(high|big)(straight)?)$/, ['large-straight']],
  [/^(fh|house)$/, ['full-house']],
  [/^(yah?t?z(ee|i|y)|kniffel)$/, [kind.name]],
  [/^upper$/, UPPER_BOXES],
  [/^lower$/, kind.lowerBoxes],
  [/^all$/, kind.boxes],
  [/^none$/, []],
];

const bare = (name: string): string => folded(name).replace(/[\s_'-]/g, '');

/** A box by its full name. One of the other sheet is refused with the way to that sheet. */
export function readBox(name: string, kind: SheetKind): Result<Box> {
  const box = BOX_NAMES.find((known) => bare(known) === bare(name));
  if (box === undefined || kind.boxes.includes(box)) return chooseName('box', name, kind.boxes);
  const other = kind.name === 'yatzy' ? 'yahtzee' : 'yatzy';
  return refuse(`${boxTitle(box)} is not on the ${kind.title} sheet. It needs the setting sheet=${other}.`);
}

function boxesCalled(name: string, kind: SheetKind): Result<readonly Box[]> {
  const typed = bare(name);
  const nicknamed = nicknamesOn(kind).find(([pattern]) => pattern.test(typed));
  if (nicknamed?.[1].every((box) => kind.boxes.includes(box))) return accept(nicknamed[1]);
  const begun = kind.boxes.filter((box) => typed !== '' && bare(box).startsWith(typed));
  if (begun.length === 1) return accept(begun);
  if (begun.length > 1) return refuse(`${quoted(name)} could be ${listed(begun, 'or')}. Spell it out.`);
  const chosen = readBox(nicknamed?.[1][0] ?? name, kind);
  return chosen.ok ? accept([chosen.value]) : chosen;
}

/** The most words in one name: "three of a kind". */
const LONGEST_NAME = 4;

/** Spaces may part names or lie within them, so the longest name is taken first. */
function boxesIn(words: readonly string[], kind: SheetKind): Result<readonly Box[]> {
  const boxes: Box[] = [];
  for (let next = 0; next < words.length;) {
    let length = Math.min(LONGEST_NAME, words.length - next);
    const called = (): Result<readonly Box[]> =>
      boxesCalled(words.slice(next, next + length).join(' '), kind);
    while (length > 1 && !called().ok) length--;
    const found = called();
    if (!found.ok) return found;
    boxes.push(...found.value);
    next += length;
  }
  return accept(boxes);
}

/** Boxes as a person lists them: "ones, 2s, Full house, 3k". */
export function readBoxes(text: string, kind: SheetKind): Result<readonly Box[]> {
  const boxes: Box[] = [];
  for (const item of text.split(/[,;+/]/)) {
    const found = boxesIn(item.match(/\S+/g) ?? [], kind);
    if (!found.ok) return found;
    boxes.push(...found.value);
  }
  return accept(boxes);
}
