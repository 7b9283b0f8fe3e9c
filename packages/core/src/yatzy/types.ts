import * as z from 'zod';
import { BOXES } from './boxes.ts';
import { DICE_COUNT } from './dice.ts';
import type { YatzySettings } from './settings.ts';

export const THROWS_A_TURN = 3;

const seat = z.int().min(0).describe('A place at the table, from 0');
const box = z.enum(BOXES);
const points = z.int().min(0);
const someDice = z.array(z.int().min(1).max(6)).max(DICE_COUNT).readonly();
const dice = someDice.describe('The five dice on the table, in rising order');
const kept = someDice.describe('Those that were kept from the throw before, in rising order');
const turn = z.int().min(1).max(BOXES.length).describe('Each player has the turns 1 to 15');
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

const sheetSchema = z
  .object({
    boxes: z
      .record(box, points.nullable())
      .readonly()
      .describe('The points in each box; null while it is open'),
    open: z.array(box).readonly().describe('The open boxes, from top to bottom'),
    upper: points.describe('The sum of ones to sixes'),
    bonus: points.describe('50 once the upper sum has reached the mark, else 0'),
    total: points.describe('All boxes and the bonus'),
    forfeited: z.boolean().describe('The player has left the game, and comes last'),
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
      })
      .readonly()
      .describe('A box is filled'),
    z
      .object({ type: z.literal('bonus'), seat, points })
      .readonly()
      .describe('The upper sum has reached the mark'),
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
