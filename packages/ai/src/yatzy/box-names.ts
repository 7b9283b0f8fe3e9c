import { accept, chooseName, folded, listed, quoted, refuse, type Result } from '@parlor/core';
import { type Box, BOXES, LOWER_BOXES, UPPER_BOXES } from '@parlor/core/yatzy';

/** What else people call the boxes, in letters and digits alone. */
const NICKNAMES: readonly (readonly [RegExp, readonly Box[]])[] = [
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
  [/^yah?t?z(ee|i|y)$/, ['yatzy']],
  [/^upper$/, UPPER_BOXES],
  [/^lower$/, LOWER_BOXES],
  [/^all$/, BOXES],
  [/^none$/, []],
];

const bare = (name: string): string => folded(name).replace(/[\s_'-]/g, '');

function boxesCalled(name: string): Result<readonly Box[]> {
  const typed = bare(name);
  const nicknamed = NICKNAMES.find(([pattern]) => pattern.test(typed));
  if (nicknamed) return accept(nicknamed[1]);
  const begun = BOXES.filter((box) => typed !== '' && bare(box).startsWith(typed));
  if (begun.length === 1) return accept(begun);
  if (begun.length > 1) return refuse(`${quoted(name)} could be ${listed(begun, 'or')}. Spell it out.`);
  const chosen = chooseName('box', name, BOXES);
  return chosen.ok ? accept([chosen.value]) : chosen;
}

/** The most words in one name: "three of a kind". */
const LONGEST_NAME = 4;

/** Spaces may part names or lie within them, so the longest name is taken first. */
function boxesIn(words: readonly string[]): Result<readonly Box[]> {
  const boxes: Box[] = [];
  for (let next = 0; next < words.length;) {
    let length = Math.min(LONGEST_NAME, words.length - next);
    const called = (): Result<readonly Box[]> => boxesCalled(words.slice(next, next + length).join(' '));
    while (length > 1 && !called().ok) length--;
    const found = called();
    if (!found.ok) return found;
    boxes.push(...found.value);
    next += length;
  }
  return accept(boxes);
}

/** Boxes as a person lists them: "ones, 2s, Full house, 3k". */
export function readBoxes(text: string): Result<readonly Box[]> {
  const boxes: Box[] = [];
  for (const item of text.split(/[,;+/]/)) {
    const found = boxesIn(item.match(/\S+/g) ?? []);
    if (!found.ok) return found;
    boxes.push(...found.value);
  }
  return accept(boxes);
}
