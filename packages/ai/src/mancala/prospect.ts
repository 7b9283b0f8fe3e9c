/** What a stone more on one's own side is worth, since a sweep may bring it home. */
const OWN_STONE = 0.25;
const TURN_IN_KALAH = 2;
// With relays, the move is worth about 5 stones of 24 and 42 of 48: chains of free moves grow that fast.
const TURN_CUBED = 1 / 2700;
const MOST_OF_THE_STONES = 0.8;

/** A guess at the margin that the mover will gain from the stones that are left in the holes. */
export function prospect(kalah: boolean, left: number, surplus: number): number {
  const turn = kalah ? TURN_IN_KALAH : Math.min(TURN_CUBED * left * left * left, MOST_OF_THE_STONES * left);
  return turn + OWN_STONE * surplus;
}
