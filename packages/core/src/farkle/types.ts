import * as z from 'zod';
import type { Terms } from '../game.ts';
import { DICE, type FarkleSettings } from './settings.ts';

const seat = z.int().min(0);
const points = z.int().min(0);
const dice = z.array(z.int().min(1).max(6)).max(DICE).readonly();
const turn = z.int().min(1).describe('From 1. In one turn every player moves once');
const then = z.enum(['roll', 'bank']).describe('Throw the remaining dice, or bank the total of the turn');
const ending = z
  .enum(['target', 'six-of-a-kind', 'limit', 'forfeit'])
  .describe('What ended the game: the target, six alike, the limit on turns, or that the others forfeited');

export const farkleActionSchema = z
  .strictObject({ keep: dice.describe('The faces to set aside, in any order. Each must score'), then })
  .readonly();

export const farkleViewSchema = z.lazy(() =>
  z
    .object({
      turn,
      lastTurn: z.int().min(1).describe('After this turn the highest score wins'),
      mover: seat.describe('Who is to decide, or moved last in a finished game'),
      roll: dice.describe('The faces just thrown, to keep from'),
      setAside: dice.describe('The faces kept since all six dice were last thrown'),
      turnTotal: points.describe('What the mover has kept in this turn, before this roll'),
      scores: z.array(points).readonly().describe('Banked points, by seat'),
      farkles: z.array(z.int().min(0)).readonly().describe('Farkled turns in a row, by seat'),
      opened: z
        .array(z.boolean())
        .readonly()
        .nullable()
        .describe('Whether each seat has made its first bank, which must reach `opening`; null if that is 0'),
      forfeited: z.array(seat).readonly().describe('The seats that are out of the game'),
      finalRoundBy: seat
        .nullable()
        .describe('Who began the final round by banking the target, if anyone has'),
      ending: ending.nullable().describe('What ended the game; null while it goes on'),
    })
    .readonly(),
);

export const farkleEventSchema = z.lazy(() =>
  z
    .discriminatedUnion('type', [
      z.object({ type: z.literal('turn-started'), seat, turn }),
      z.object({ type: z.literal('thrown'), seat, roll: dice }),
      z.object({
        type: z.literal('kept'),
        seat,
        keep: dice.describe('Lowest first'),
        points,
        turnTotal: points.describe('With these points'),
        diceLeft: z.int().min(1).max(DICE).describe('How many dice a further throw has; 6 is a bonus roll'),
        then,
      }),
      z.object({ type: z.literal('banked'), seat, points, score: points.describe('With these points') }),
      z.object({
        type: z.literal('farkled'),
        seat,
        lost: points.describe('The total of the turn'),
        inARow: z.int().min(1).describe('With this farkle'),
        penalty: points.describe('Saved points lost for a third farkle in a row'),
        score: points.describe('After the penalty'),
      }),
      z.object({ type: z.literal('final-round'), seat, score: points.describe('The score to beat') }),
      z.object({ type: z.literal('forfeited'), seat }),
      z.object({ type: z.literal('ended'), ending, winner: seat.nullable().describe('Null for a draw') }),
    ])
    .readonly(),
);

export type Dice = readonly number[];
export type FarkleAction = z.infer<typeof farkleActionSchema>;
export type FarkleView = z.infer<typeof farkleViewSchema>;
export type FarkleEvent = z.infer<typeof farkleEventSchema>;
export type Ending = z.infer<typeof ending>;

/** Farkle has no secrets, so everyone gets the same view. */
export interface FarkleState {
  readonly settings: FarkleSettings;
  readonly view: FarkleView;
}

export interface FarkleTypes {
  readonly settings: FarkleSettings;
  readonly board: null;
  readonly state: FarkleState;
  readonly action: FarkleAction;
  readonly event: FarkleEvent;
  readonly view: FarkleView;
}

export type FarkleTerms = Terms<FarkleTypes>;
