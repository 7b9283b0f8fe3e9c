import * as rules from '@parlor/core/yatzy';
import type { YatzyView } from '../game-types.ts';

export type { YatzyAction, YatzyEvent, YatzyView } from '../game-types.ts';

/** The game's name, which the library's functions take. */
export const yatzy = 'yatzy';

export type Box = YatzyView['sheets'][number]['open'][number];

/** Faces from 1 to 6. */
export type Dice = readonly number[];

export interface Throw {
  /** In rising order. */
  readonly dice: Dice;
  /** How many ones, twos, … sixes. */
  readonly counts: readonly number[];
  /** How many of the 7776 ordered throws show these dice. */
  readonly ways: number;
}

export interface Distance {
  /** The fewest dice that must change. */
  readonly distance: number;
  /** The dice that need not. */
  readonly keep: Dice;
}

/** One of the printed score sheets. Its scores are those of dice that are no joker. */
export interface ScoreSheet {
  /** From top to bottom. */
  readonly boxes: readonly Box[];
  /** What reaching the mark in ones to sixes earns. */
  readonly bonus: number;
  /** What five dice score in the box. */
  readonly scoreOf: (dice: Dice, box: Box) => number;
  /** For each score that the box can take, how many of the 7776 ordered throws give it. */
  readonly scoreDistribution: (box: Box) => ReadonlyMap<number, number>;
  /** Five of its face for an upper box, else the nearest throw that scores in the box. */
  readonly aimFor: (dice: Dice, box: Box) => Distance & { readonly target: Dice; readonly score: number };
}

const scoreSheet = (kind: rules.SheetKind): ScoreSheet => ({
  boxes: kind.boxes,
  bonus: kind.bonus,
  scoreOf: (dice, box) => kind.scoreOf(dice, box),
  scoreDistribution: (box) => kind.scoreDistribution(box),
  aimFor: (dice, box) => rules.aimFor(dice, box, kind),
});

/** By the value of the setting `sheet`. `BOXES`, `scoreOf`, `scoreDistribution` and `aimFor` are Yatzy's. */
export const SHEETS: Readonly<Record<'yatzy' | 'yahtzee', ScoreSheet>> = {
  yatzy: scoreSheet(rules.YATZY_SHEET),
  yahtzee: scoreSheet(rules.YAHTZEE_SHEET),
};

/** From top to bottom. */
export const BOXES: readonly Box[] = SHEETS.yatzy.boxes;

/** How many ones, twos, … sixes. */
export const countsOf: (dice: Dice) => number[] = rules.countsOf;

/** The dice of those counts, in rising order. */
export const diceOf: (counts: readonly number[]) => Dice = rules.diceOf;

/** The 252 different throws. */
export const THROWS: readonly Throw[] = rules.THROWS;

/** The throw that five dice show. */
export const throwOf: (dice: Dice) => Throw = rules.throwOf;

/** What five dice score in the box. */
export const scoreOf: ScoreSheet['scoreOf'] = SHEETS.yatzy.scoreOf;

/** For each score that the box can take, how many of the 7776 ordered throws give it. */
export const scoreDistribution: ScoreSheet['scoreDistribution'] = SHEETS.yatzy.scoreDistribution;

/** How far five dice are from five others. */
export const distanceTo: (dice: Dice, target: Dice) => Distance = rules.distanceTo;

/** Five of its face for an upper box, else the nearest throw that scores in the box. */
export const aimFor: ScoreSheet['aimFor'] = SHEETS.yatzy.aimFor;

/** The chance that two throws in a row show the same dice. */
export const chanceOfEqualThrows: () => number = rules.chanceOfEqualThrows;
