import * as z from 'zod';
import { powerUpSchema, specialStoneSchema } from './arcade.ts';
import { holeSchema, placeSchema } from './board.ts';

const seat = z.int().min(0).max(1).describe('0 is south, 1 is north');
const count = z.int().min(0);
const chosenHole = holeSchema.describe('The hole that was chosen');

/** In the order in which one move tells them. */
export const mancalaEventSchema = z.lazy(() =>
  z
    .discriminatedUnion('type', [
      z
        .strictObject({ type: z.literal('power-up'), seat, powerUp: powerUpSchema })
        .describe('A power-up is declared'),
      z
        .strictObject({
          type: z.literal('special-stone'),
          seat,
          stone: specialStoneSchema,
          hole: chosenHole,
          from: placeSchema.describe('Where the stones are picked up'),
          stones: count.describe('How many are picked up'),
        })
        .describe('The chosen hole yields a special stone'),
      z
        .strictObject({
          type: z.literal('sow'),
          seat,
          cause: z.enum(['choice', 'relay', 'continue-turn']).describe('Why these stones are picked up'),
          from: placeSchema,
          into: z.array(placeSchema).readonly().describe('Where each stone falls, in order'),
          pointsAStone: z.int().min(1).describe('What a stone dropped into the store counts'),
        })
        .describe('One handful is picked up and sown'),
      z
        .strictObject({
          type: z.literal('move'),
          seat,
          hole: chosenHole,
          relays: count,
          stones: count.describe('Dropped into the store'),
          points: count.describe('What those stones count'),
          again: z.boolean().describe('The same player moves next'),
        })
        .describe('The sowing of a move has ended'),
      z
        .strictObject({
          type: z.literal('capture'),
          seat,
          hole: holeSchema.describe("The mover's hole into which the last stone fell"),
          stones: count.describe('Taken to the store: that stone and any opposite'),
        })
        .describe('A capture in kalah'),
      z
        .strictObject({ type: z.literal('sweep'), seat, stones: count })
        .describe('One side is empty, so this seat adds the stones on its own side to its store'),
      z.strictObject({ type: z.literal('forfeit'), seat }).describe('A seat gives up the game'),
      z.strictObject({
        type: z.literal('game-over'),
        winner: seat.nullable().describe('Null for a draw'),
        points: z.array(count).length(2).readonly().describe("South's and north's"),
      }),
    ])
    .readonly(),
);

export type MancalaEvent = z.infer<typeof mancalaEventSchema>;
export type EventOf<Type extends MancalaEvent['type']> = Extract<MancalaEvent, { type: Type }>;
