import { bestBy, sum } from '@parlor/core';
import {
  countsOf,
  type Box,
  type Dice,
  DICE_COUNT,
  UPPER_BOXES,
  FACES,
  type SheetKind,
  sheetKindOf,
  type YatzySettings,
} from '@parlor/core/yatzy';
import { type BoxSet, mostIn, UPPER_ROWS } from './open-boxes.ts';
import type { Outlook } from './prospects.ts';
import { turnSolver } from './turn-solver.ts';

/** How a person weighs the ways to end a turn. */
export interface Habits {
  /** How many throws he looks ahead. */
  readonly sight: 1 | 2;
  /** From 0 to 1: how much he minds using up a box that could pay more in a later turn. */
  readonly thrift: number;
  /** The same for Chance. */
  readonly chanceThrift: number;
  /** What he adds to each point in an upper box that is above its share of the bonus. */
  readonly bonusCare: number;
  /** With this many alike he goes for five, without a look at what else the dice offer. */
  readonly chasesFrom: number;
  /** Otherwise he takes this many points as soon as they lie there, with throws to spare. */
  readonly settlesFor: number;
}

/** The turn solver takes no stake below 0. */
const BASE = 1000;

const knownMeans: Partial<Record<SheetKind['name'], readonly number[]>> = {};

/** By row: what a turn that is played for that box alone brings. */
const meansOn = (kind: SheetKind): readonly number[] =>
  (knownMeans[kind.name] ??= kind.boxes.map((box) => turnSolver().valueOfTurn(kind.scoresIn(box))));

/** Rules of thumb in the place of the solved table. They see no further than the box that is filled. */
export function outlookOf(habits: Habits, settings: YatzySettings): Outlook {
  const kind = sheetKindOf(settings);
  const mark = settings['bonus-at'];
  const prices = meansOn(kind).map(
    (mean, row) => mean * (kind.boxes[row] === 'chance' ? habits.chanceThrift : habits.thrift),
  );
  const towardsBonus = (open: BoxSet, upper: number, row: number, points: number): number =>
    upper < mark && upper + mostIn(open) >= mark
      ? habits.bonusCare * (points - (FACES[row] * mark) / sum(FACES))
      : 0;
  const afterFilling: Outlook['afterFilling'] = (open, upper, row, points) =>
    BASE - prices[row] + (row < UPPER_ROWS ? towardsBonus(open, upper, row, points) : 0);
  return {
    settings,
    kind,
    prizeRow: -1,
    afterFilling,
  };
}

/** The dice of the commonest face, if there are enough to tempt him and one of the boxes wants more. */
export function chasedDice(
  { chasesFrom }: Habits,
  dice: Dice,
  boxes: readonly Box[],
  kind: SheetKind,
): Dice | undefined {
  const counts = countsOf(dice);
  const face = bestBy(FACES.toReversed(), (each) => counts[each - 1]);
  const alike = dice.filter((die) => die === face);
  const wanted = boxes.includes(kind.name) || boxes.includes(UPPER_BOXES[face - 1]);
  return wanted && alike.length >= chasesFrom && alike.length < DICE_COUNT ? alike : undefined;
}
