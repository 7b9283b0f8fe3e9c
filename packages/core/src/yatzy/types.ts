import * as z from 'zod';
import { BOX_NAMES, YATZY_SHEET } from './boxes.ts';
import { DICE_COUNT } from './dice.ts';
import type { YatzySettings } from './settings.ts';

export const THROWS_A_TURN = 3;

const seat = z.int().min(0).describe('A place at the table, from 0');
const box = z.enum(BOX_NAMES);
const points = z.int().min(0);
const someDice = z.array(z.int().min(1).max(6)).max(DICE_COUNT).readonly();
const dice = someDice.describe('The five dice on the table, in rising order');
const kept = someDice.describe('Those that were kept from the throw before, in rising order');
const turn = z
  .int()
  .min(1)
  .max(YATZY_SHEET.boxes.length)
  .describe('Each player has a turn for each box, from 1');
const throwsLeft = z
  .int()
  .min(0)
  .max(THROWS_A_TURN - 1)
  .describe('How often the mover may still throw in this turn');

export const yatzyActionSchema = z.union([
  z
    .strictObject({ keep: someDice.describe('The faces of up to four dice, in any order') })
    .readonly()
    .describe('Keep these dice, and throw the others'),
  z
    .strictObject({ score: box.describe('An open box') })
    .readonly()
    .describe('Fill a box with what the dice score there, which ends the turn'),
]);

const entry = points.nullable();
const boxesSchema = z
  .strictObject({
    ones: entry,
    twos: entry,
    threes: entry,
    fours: entry,
    fives: entry,
    sixes: entry,
    pair: entry.optional(),
    'two-pairs': entry.optional(),
    'three-of-a-kind': entry,
    'four-of-a-kind': entry,
    'small-straight': entry,
    'large-straight': entry,
    'full-house': entry,
    chance: entry,
    yatzy: entry.optional(),
    yahtzee: entry.optional(),
  })
  .readonly();

const sheetSchema = z
  .object({
    boxes: boxesSchema.describe(
      'The points in each box; null while it is open. The yahtzee sheet has `yahtzee` in place of `pair`, `two-pairs` and `yatzy`',
    ),
    open: z.array(box).readonly().describe('The open boxes, from top to bottom'),
    upper: points.describe('The sum of ones to sixes'),
    bonus: points.describe('0 until the upper sum reaches the mark; then 50, or 35 on the yahtzee sheet'),
    total: points.describe('All boxes and bonuses'),
    forfeited: z.boolean().describe('The player has left the game, and comes last'),
    yahtzeeBonus: points
      .optional()
      .describe('Only on the yahtzee sheet: 100 for each further Yahtzee that earned it'),
  })
  .readonly();

export const yatzyViewSchema = z.lazy(() =>
  z
    .object({
      turn,
      mover: seat.nullable().describe('Whose turn it is; null when the game is over'),
      dice,
      kept,
      throwsLeft,
      sheets: z.array(sheetSchema).readonly().describe('One score sheet a seat'),
    })
    .readonly(),
);

export const yatzyEventSchema = z.lazy(() =>
  z.discriminatedUnion('type', [
    z
      .object({
        type: z.literal('throw'),
        seat,
        turn,
        kept,
        thrown: someDice.describe('The dice that were thrown, as they fell'),
        dice,
        throwsLeft,
      })
      .readonly()
      .describe('A throw. The first of a turn is made without asking'),
    z
      .object({
        type: z.literal('score'),
        seat,
        box,
        dice,
        points: points.describe('What was written in the box'),
        joker: z.literal(true).optional().describe('Only if the dice were a joker'),
      })
      .readonly()
      .describe('A box is filled'),
    z
      .object({ type: z.literal('bonus'), seat, points })
      .readonly()
      .describe('The upper sum has reached the mark'),
    z
      .object({ type: z.literal('yahtzee-bonus'), seat, points })
      .readonly()
      .describe('A joker was scored while the Yahtzee box holds 50'),
    z
      .object({ type: z.literal('forfeit'), seat })
      .readonly()
      .describe('A player leaves the game; the others play on'),
  ]),
);

export type YatzyAction = z.infer<typeof yatzyActionSchema>;
export type Sheet = z.infer<typeof sheetSchema>;
export type YatzyView = z.infer<typeof yatzyViewSchema>;
export type YatzyEvent = z.infer<typeof yatzyEventSchema>;

export interface YatzyState {
  readonly settings: YatzySettings;
  /** Yatzy has no secrets, so everyone sees the same. */
  readonly view: YatzyView;
}

export interface YatzyTypes {
  readonly settings: YatzySettings;
  readonly board: null;
  readonly state: YatzyState;
  readonly action: YatzyAction;
  readonly event: YatzyEvent;
  readonly view: YatzyView;
}
