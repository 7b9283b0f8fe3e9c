import { range } from '@parlor/core';
import {
  type Dice,
  type FarkleAction,
  type FarkleSettings,
  type FarkleView,
  type Keep,
  mayBank,
  nextSeat,
  totalToWin,
} from '@parlor/core/farkle';

/** Positions in a roll, from 0. */
export type Places = readonly number[];

export const facesAt = (roll: Dice, places: Places): Dice => places.map((place) => roll[place]);

/** Where these faces lie in the roll. Of dice that are alike, the preferred ones are taken first. */
export function placesOf(roll: Dice, faces: Dice, preferred: Places = []): Places {
  const free = [...new Set([...preferred, ...range(roll.length)])];
  return faces.flatMap((face) =>
    free.splice(
      free.findIndex((place) => roll[place] === face),
      1,
    ),
  );
}

const holds = (dice: Dice, part: Dice): boolean =>
  part.every(
    (face) => part.filter((other) => other === face).length <= dice.filter((other) => other === face).length,
  );

/**
 * Picks a die or puts it back, along with those that it cannot score without, so that a pick is always
 * legal or empty. Undefined if the die scores in no way.
 */
export function toggled(
  roll: Dice,
  keeps: readonly Keep[],
  places: Places,
  place: number,
): Places | undefined {
  const bySize = keeps.map(({ dice }) => dice).sort((one, other) => one.length - other.length);
  if (places.includes(place)) {
    const rest = places.filter((other) => other !== place);
    return placesOf(roll, bySize.findLast((dice) => holds(facesAt(roll, rest), dice)) ?? [], rest);
  }
  const wanted = [...places, place];
  const dice = bySize.find((candidate) => holds(candidate, facesAt(roll, wanted)));
  return dice && placesOf(roll, dice, wanted);
}

/**
 * What must follow a keep, where there is nothing to decide: it may not be banked, or banking wins or loses
 * the game. Any other choice is the player's, and a table does not lean.
 */
export function forcedCourse(
  view: FarkleView,
  keep: Keep,
  settings: FarkleSettings,
): FarkleAction['then'] | undefined {
  if (!mayBank(view, keep, settings)) return 'roll';
  const reaches = view.turnTotal + keep.points >= totalToWin(view, settings);
  if (view.finalRoundBy !== null && !reaches) return 'roll';
  const answered = settings['final-round'] === 'on' && nextSeat(view) !== view.finalRoundBy;
  return reaches && !answered ? 'bank' : undefined;
}

/** The dice that are picked when a decision opens: none, unless there is only one way to keep. */
export const forcedPlaces = (roll: Dice, keeps: readonly Keep[]): Places =>
  keeps.length === 1 ? placesOf(roll, keeps[0].dice) : [];
