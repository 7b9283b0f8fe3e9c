import { type Box, DICE_COUNT, faceOf, type SheetKind, THROWS } from '@parlor/core/yatzy';
import { HANDFULS, handfuls, KEEPS } from './handfuls.ts';

/** How many turns the kernel solves at once. */
export const LANES = 8;
export const CELL_BYTES = LANES * Float64Array.BYTES_PER_ELEMENT;

const END = 0;
const addressOf = (cell: number): number => cell * CELL_BYTES;

/** For each keep, the addresses of the six handfuls that one more die makes. */
export const largerList = (): number[] => Array.from(handfuls().larger, addressOf);

/** For each handful: how many have one die less, its own address, and theirs. */
export function smallerList(): number[] {
  const { dice, smaller } = handfuls();
  // With loops of one length side by side, the processor foresees where each ends.
  const groups: (number[] | undefined)[] = [];
  for (let handful = 1; handful < HANDFULS; handful++) {
    const less = smaller[handful];
    (groups[dice[handful].length * DICE_COUNT + less.length] ??= []).push(
      less.length,
      addressOf(handful),
      ...less.map(addressOf),
    );
  }
  return groups.flatMap((group) => group ?? []).concat(END);
}

export const waysList = (): number[] => THROWS.map(({ ways }) => ways);

/**
 * For each score above 0 in the box: how many throws make it, the score, the offset of its stake, and the
 * throws' addresses. An upper box has a stake for each number of dice, and a lower box one for all scores
 * above 0, which comes after that for 0.
 */
export function boxList(box: Box, kind: SheetKind): number[] {
  const face = faceOf(box);
  const byScore: (number[] | undefined)[] = [];
  kind.scoresIn(box).forEach((score, thrown) => (byScore[score] ??= []).push(addressOf(KEEPS + thrown)));
  const list: number[] = [];
  byScore.forEach((throws = [], score) => {
    if (score > 0)
      list.push(throws.length, score, addressOf(face === undefined ? 1 : score / face), ...throws);
  });
  list.push(END);
  return list;
}
