import * as z from 'zod';
import type { Seat } from '../game.ts';

/** On each side. */
export const USUAL_HOLES = 6;
export const MOST_HOLES = 8;

/** By seat. */
export const SIDES = ['south', 'north'] as const;
export const sideSchema = z.enum(SIDES).describe('South is seat 0, north is seat 1');
export type Side = z.infer<typeof sideSchema>;

export const seatOf = (side: Side): Seat => (side === 'south' ? 0 : 1);
export const otherSide = (side: Side): Side => (side === 'south' ? 'north' : 'south');

/** The number, on the other side, of the hole that faces this one. */
export const oppositeHole = (hole: number, holes: number): number => holes + 1 - hole;

export const holeSchema = z.int().min(1).max(MOST_HOLES);

export const placeSchema = z
  .strictObject({
    side: sideSchema,
    hole: z.union([holeSchema, z.literal('store')]).describe("A hole's number on that side, or its store"),
  })
  .readonly();
export type Place = z.infer<typeof placeSchema>;

/** Keeps a move short, whatever a record holds. */
const MOST_STONES = 99;
const stones = z.int().min(0).max(MOST_STONES);

export const mancalaBoardSchema = z
  .strictObject({
    row: z
      .array(stones)
      .min(1)
      .max(MOST_HOLES)
      .readonly()
      .describe('The stones from hole 1 on, on both sides'),
    store: stones.describe('The stones in each store'),
  })
  .readonly()
  .describe('The opening');
export type MancalaBoard = z.infer<typeof mancalaBoardSchema>;
