import { range } from '@parlor/core';
import { type Dice, diceToThrow, type FarkleView } from '@parlor/core/farkle';
import type { Scene } from '@parlor/observers/farkle';
import type { Frame } from './frames.ts';

/** A score pad's table while a throw is awaited: the dice tapped in so far, and a blank for each of the rest. */
export function entryFrame(scene: Scene, view: FarkleView, tapped: Dice): Frame {
  const { setAside, turnTotal, ending } = view;
  const roll = range(diceToThrow(view)).map((place) => tapped.at(place) ?? 0);
  const shown = ending === null ? { event: undefined, roll, setAside } : { roll: view.roll, setAside: [] };
  return { scene: { ...scene, ...shown, kept: [], turnTotal }, tumbling: false, toCome: [] };
}
