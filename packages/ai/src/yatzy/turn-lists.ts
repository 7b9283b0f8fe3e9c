import { type Box, faceOf, type SheetKind, THROWS } from '@parlor/core/yatzy';
import { handfuls, KEEPS } from './handfuls.ts';

/** How many turns the kernel solves at once. */
export const LANES = 6;
const CELL_BYTES = LANES * Float64Array.BYTES_PER_ELEMENT;

const END = 0;
const addressOf = (cell: number): number => cell * CELL_BYTES;

/** For each keep, the addresses of the six handfuls that one more die makes. */
export const largerList = (): number[] => Array.from(handfuls().larger, addressOf);

/**
 * The handfuls from `first` to before `end`, in groups that are alike in their size, their number of faces and
 * the ways in which they can be thrown. A group has its number of entries, that of its faces, and those ways.
 * Then come each handful's own address, and the addresses of those with one die less.
 */
export function smallerList(first: number, end: number): number[] {
  const { dice, smaller } = handfuls();
  const groups = new Map<string, { readonly head: number[]; readonly entries: number[] }>();
  for (let handful = first; handful < end; handful++) {
    const head = [smaller[handful].length, handful < KEEPS ? 0 : THROWS[handful - KEEPS].ways];
    const key = `${dice[handful].length} ${head.join()}`;
    const group = groups.get(key) ?? { head, entries: [] };
    group.entries.push(addressOf(handful), ...smaller[handful].map(addressOf));
    groups.set(key, group);
  }
  return [...groups.values()]
    .flatMap(({ head, entries }) => [entries.length, ...head, ...entries])
    .concat(END);
}

/**
 * For each score above 0 in the box: how many throws make it, the score, the offset of its stake, and the
 * throws' addresses. An upper box has a stake for each number of dice, and the box for five alike one for 0
 * and one for its score. Any other has a single one.
 */
export function boxList(box: Box, kind: SheetKind): number[] {
  const face = faceOf(box);
  const byScore: (number[] | undefined)[] = [];
  kind.scoresIn(box).forEach((score, thrown) => (byScore[score] ??= []).push(addressOf(KEEPS + thrown)));
  const list: number[] = [];
  byScore.forEach((throws = [], score) => {
    if (score > 0)
      list.push(
        throws.length,
        score,
        addressOf(face === undefined ? Number(box === kind.name) : score / face),
        ...throws,
      );
  });
  list.push(END);
  return list;
}
