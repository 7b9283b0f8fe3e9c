import { range } from '@parlor/core';
import { type Box, faceOf, scoreDistribution, scoresIn, THROWS } from '@parlor/core/yatzy';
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
  const inOrder = range(HANDFULS).sort(
    (one, other) => dice[one].length - dice[other].length || smaller[one].length - smaller[other].length,
  );
  const entries = inOrder
    .slice(1)
    .flatMap((handful) => [smaller[handful].length, addressOf(handful), ...smaller[handful].map(addressOf)]);
  return [...entries, END];
}

export const waysList = (): number[] => THROWS.map(({ ways }) => ways);

/**
 * For each score above 0 in the box: how many throws make it, the score, the offset of its stake, and the
 * throws' addresses. An upper box has a stake for each number of dice, and a lower box one for all scores.
 */
export function boxList(box: Box): number[] {
  const face = faceOf(box);
  const scores = scoresIn(box);
  const entries = [...scoreDistribution(box).keys()]
    .filter((score) => score > 0)
    .flatMap((score) => {
      const throws = range(scores.length).filter((thrown) => scores[thrown] === score);
      const stake = addressOf(face === undefined ? 0 : score / face);
      return [throws.length, score, stake, ...throws.map((thrown) => addressOf(KEEPS + thrown))];
    });
  return [...entries, END];
}
