import { Purpose, type Seat, Stream, throwDice } from '@parlor/core';
import {
  type Box,
  type Dice,
  DICE_COUNT,
  THROWS_A_TURN,
  type YatzyEvent,
  type YatzyTypes,
  type YatzyView,
} from '@parlor/core/yatzy';
import type { Moment } from '../common/index.ts';

/** What lies on the table in one picture. */
export interface Scene {
  readonly seat: Seat | null;
  readonly turn: number;
  readonly throwsLeft: number;
  readonly dice: Dice;
  /** One entry a die. */
  readonly kept: readonly boolean[];
  /** The dice that are not kept are in the air. */
  readonly tumbling?: boolean;
  /** The box that has just been filled. */
  readonly filled?: Box;
  /** The step's throw has not landed yet, so the log must not tell it. */
  readonly throwPending?: boolean;
}

/** One entry a die: whether it is among `some`. */
export function diceAmong(dice: Dice, some: Dice): boolean[] {
  const left = [...some];
  return dice.map((face) => left.includes(face) && left.splice(left.indexOf(face), 1).length > 0);
}

export const sceneOf = ({ mover, turn, throwsLeft, dice, kept }: YatzyView): Scene => ({
  seat: mover,
  turn,
  throwsLeft,
  dice,
  kept: diceAmong(dice, kept),
});

/** On a score pad, some may be still to enter. */
export const hasAllDice = ({ dice }: Scene): boolean => !dice.includes(0);

const BEATS_A_PICTURE = 0.125;

type Shot = 'decision' | 'tumble' | 'landing';

/** The pictures of one step. A person knows what he kept, and looks at his new dice for as long as he likes. */
function shotsOf(events: readonly YatzyEvent[], byPerson: boolean): Shot[] {
  const has = (type: YatzyEvent['type']): boolean => events.some((event) => event.type === type);
  const decision = has('score')
    ? (byPerson ? 6 : 11) + (has('bonus') || has('yahtzee-bonus') ? 6 : 0)
    : byPerson
      ? 0
      : 6;
  const times = (count: number, shot: Shot): Shot[] => new Array<Shot>(count).fill(shot);
  const throwing = [...times(3, 'tumble'), ...times(byPerson ? 0 : 3, 'landing')];
  return [...times(decision, 'decision'), ...(has('throw') ? throwing : [])];
}

export const beats = (events: readonly YatzyEvent[], byPerson: boolean): number =>
  shotsOf(events, byPerson).length * BEATS_A_PICTURE;

/** The pictures of the step being shown, or the one of the table at rest. */
export function scenesOf({ view, showing }: Moment<YatzyTypes>, steps: number, byPerson: boolean): Scene[] {
  const landed = sceneOf(view);
  if (showing === undefined) return [landed];
  const { events, before } = showing;
  const filled = events.find((event) => event.type === 'score')?.box;
  const throwPending = view.mover !== null;
  const kept = diceAmong(before.dice, view.kept);
  return shotsOf(events, byPerson).map((shot, picture): Scene => {
    if (shot === 'landing') return landed;
    if (shot === 'decision') return { ...sceneOf(before), kept, filled, throwPending };
    const glimpsed = throwDice(DICE_COUNT, new Stream(steps, Purpose.deal, picture));
    const dice = before.dice.map((face, die) => (kept[die] ? face : glimpsed[die]));
    return { ...landed, dice, kept, tumbling: true, throwPending };
  });
}

export const throwInWords = ({ throwsLeft }: Scene): string =>
  `throw ${THROWS_A_TURN - throwsLeft} of ${THROWS_A_TURN}`;
