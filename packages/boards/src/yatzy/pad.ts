import { range } from '@parlor/core';
import { type Dice, DICE_COUNT, dueOf, THROWS_A_TURN, type YatzyPadView } from '@parlor/core/yatzy';
import type { Scene } from './scene.ts';

/** What a person has tapped in towards one throw of real dice. */
export interface Tapped {
  readonly dice?: Dice;
  readonly throwsLeft?: number;
}

export interface ThrowEntry {
  /** Those that were kept, and then those tapped in. */
  readonly dice: Dice;
  readonly throwsLeft: number;
  /** With a blank for each die that is missing. */
  readonly scene: Scene;
}

/** A turn's first entry is taken for its last throw, so that the review blames nobody for throws it never saw. */
export function entryOf(view: YatzyPadView, tapped: Tapped): ThrowEntry {
  const due = dueOf(view);
  const throwsLeft = tapped.throwsLeft ?? (due === THROWS_A_TURN - 1 ? 0 : due);
  const kept = throwsLeft === due ? view.kept : [];
  const dice = [...kept, ...(tapped.dice ?? [])];
  const places = range(DICE_COUNT);
  const scene = {
    seat: view.mover,
    turn: view.turn,
    throwsLeft,
    dice: places.map((place) => dice.at(place) ?? 0),
    kept: places.map((place) => place < kept.length),
  };
  return { dice, throwsLeft, scene };
}

/** Which throws the dice can be said to be, as throws left, the earliest first. After a keep, entered dice stay. */
export function possibleThrows(view: YatzyPadView): number[] {
  const due = dueOf(view);
  if (view.mover === null || (view.dice.length > 0 && due < THROWS_A_TURN - 1)) return [];
  return due === 0 ? [] : range(due + 1).reverse();
}

export const throwName = (throwsLeft: number): string => `${['Last', '2nd', '1st'][throwsLeft]} throw`;
