import * as z from 'zod';
import type { Seat } from '../game.ts';
import type { MiaAction } from './actions.ts';
import type { MiaEvent } from './events.ts';
import type { MiaSettings } from './settings.ts';
import { type Value, valueSchema } from './values.ts';

export const seatSchema = z.int().min(0);
export const roundSchema = z.int().min(1).describe('The number of the round, from 1');
export const orderSchema = z.array(seatSchema).readonly().describe("The seats in this round's order of play");
export const pointsSchema = z.array(z.int()).readonly().describe('The score of each seat');

export const announcementShape = {
  seat: seatSchema.describe('Who announced'),
  value: valueSchema,
  looked: z.boolean().describe('False for an announcement made blind'),
};
const announcementSchema = z.object(announcementShape).readonly();

export const departureShape = {
  seat: seatSchema,
  round: roundSchema.describe('The last round that the seat played'),
  forfeited: z.boolean().describe('False for a seat that ran out of points'),
};
const departureSchema = z.object(departureShape).readonly();

export const miaViewSchema = z.lazy(() =>
  z
    .object({
      round: roundSchema,
      order: orderSchema,
      actor: seatSchema.nullable().describe('Who decides next; null when the game is over'),
      phase: z
        .enum(['check-or-roll', 'look-or-announce', 'announce', 'over'])
        .describe('What the actor decides. The first player of a round cannot check'),
      announcements: z.array(announcementSchema).readonly().describe("This round's, oldest first"),
      standing: valueSchema
        .nullable()
        .describe('The announcement to beat; null until the first of the round'),
      roll: valueSchema.nullable().describe('The roll under the cup, if it is yours and you looked at it'),
      points: pointsSchema,
      out: z.array(departureSchema).readonly().describe('Who has left the game, in the order of leaving'),
    })
    .readonly(),
);

export type MiaView = z.infer<typeof miaViewSchema>;
export type Announcement = z.infer<typeof announcementSchema>;
export type Departure = z.infer<typeof departureSchema>;

/** What changes only between rounds. */
export interface Round {
  readonly settings: MiaSettings;
  readonly number: number;
  /** The seats that are still in, lowest first. */
  readonly playing: readonly Seat[];
  readonly order: readonly Seat[];
  readonly points: readonly number[];
  readonly out: readonly Departure[];
}

export interface MiaState {
  readonly round: Round;
  readonly phase: MiaView['phase'];
  readonly announcements: readonly Announcement[];
  /** What lies under the cup; null until the first roll of a round. */
  readonly roll: Value | null;
  /** How often each seat has rolled, which keys its next dice. */
  readonly rollCounts: readonly number[];
}

export interface MiaTypes {
  readonly settings: MiaSettings;
  readonly board: null;
  readonly state: MiaState;
  readonly action: MiaAction;
  readonly event: MiaEvent;
  readonly view: MiaView;
}
