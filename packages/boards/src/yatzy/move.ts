import {
  type Box,
  type Dice,
  DICE_COUNT,
  gainOf,
  isJoker,
  jokerDuty,
  type Sheet,
  type YatzyAction,
  type YatzySettings,
  type YatzyView,
} from '@parlor/core/yatzy';
import type { BonusWay } from '@parlor/observers/yatzy';
import { type Caption, toned } from '../common/index.ts';
import { diceAmong } from './scene.ts';

/** What a person has picked in one decision. */
export interface Picks {
  /** One entry a die. */
  readonly kept?: readonly boolean[];
  readonly box?: Box;
}

export interface Move {
  /** One entry a die. Those that he kept for the last throw stay kept. */
  readonly kept: readonly boolean[];
  readonly keep: Dice;
  readonly box: Box | undefined;
  /** The default move. There is none until he picks something, unless only one is left: advice is the coach's. */
  readonly action: YatzyAction | undefined;
}

export const picksOf = (dice: Dice, action: YatzyAction): Picks =>
  'keep' in action ? { kept: diceAmong(dice, action.keep) } : { box: action.score };

export function moveOf(view: YatzyView, boxes: readonly Box[], picks: Picks): Move {
  const { dice, throwsLeft } = view;
  const kept = throwsLeft > 0 ? (picks.kept ?? diceAmong(dice, view.kept)) : dice.map(() => false);
  const keep = dice.filter((_, die) => kept[die]);
  const stands = throwsLeft === 0 || keep.length === DICE_COUNT;
  const box = picks.box ?? (stands && boxes.length === 1 ? boxes[0] : undefined);
  const throwing = picks.kept && !stands ? { keep } : undefined;
  return { kept, keep, box, action: box ? { score: box } : throwing };
}

/** "12", or "12 + 50" if the box would earn the upper bonus. Undefined if it would be struck out. */
export function gainInWords(sheet: Sheet, dice: Dice, box: Box, settings: YatzySettings): string | undefined {
  const { points, bonus } = gainOf(sheet, dice, box, settings);
  return points === 0 ? undefined : `${points}${bonus > 0 ? ` + ${bonus}` : ''}`;
}

/** What a person must know of a joker that lies before him. */
export interface JokerNews {
  /** The Yahtzee bonus that it earns, in whatever box. */
  readonly bonus: number;
  /** Why only some boxes are offered: "must go in Fours". */
  readonly duty: string;
}

export function jokerNews(
  { mover, sheets, dice }: YatzyView,
  settings: YatzySettings,
): JokerNews | undefined {
  if (mover === null || !isJoker(sheets[mover], dice, settings)) return undefined;
  const { open } = sheets[mover];
  return {
    bonus: gainOf(sheets[mover], dice, open[0], settings).yahtzeeBonus,
    duty: jokerDuty(open, dice[0]),
  };
}

export function paceOf({ status, overPar }: BonusWay): Caption {
  if (status === 'earned') return [toned('accent', 'earned')];
  if (status === 'lost') return [toned('muted', 'missed')];
  if (overPar === 0) return [toned('muted', 'on par')];
  return [overPar > 0 ? toned('good', `par +${overPar}`) : toned('bad', `par ${overPar}`)];
}
