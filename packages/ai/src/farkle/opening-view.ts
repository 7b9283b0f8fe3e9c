import { givenDice, range } from '@parlor/core';
import { farkle, type FarkleSettings, type FarkleView } from '@parlor/core/farkle';

/** A game before its first throw. The engine throws at once, so it is given dice that change nothing. */
export function openingView(seats: number, maxTurns: number | null, settings: FarkleSettings): FarkleView {
  const rights = range(seats).map(() => ({ person: false, cheat: false }));
  const terms = { settings, board: null, rights, maxTurns };
  return { ...farkle.setup(terms, givenDice([1, 2, 3, 4, 5, 6])).view, roll: [] };
}
