import * as z from 'zod';
import { seesSecretsOf, type Viewer } from '../game.ts';
import {
  announcementShape,
  departureShape,
  orderSchema,
  pointsSchema,
  roundSchema,
  seatSchema,
} from './types.ts';
import { valueSchema } from './values.ts';

const reasonSchema = z
  .enum(['caught-lying', 'checked-wrongly', 'too-low', 'mia', 'false-mia', 'forfeit'])
  .describe(
    'A check found a lower roll than announced; a check found one as high or higher; the announcement was not higher than the last; another player announced Mia and had it; Mia was announced without it; a fault',
  );

export const miaEventSchema = z.lazy(() =>
  z
    .discriminatedUnion('type', [
      z.object({ type: z.literal('round-started'), round: roundSchema, order: orderSchema }),
      z.object({
        type: z.literal('rolled'),
        seat: seatSchema,
        roll: valueSchema.nullable().describe('Null for all but the host'),
      }),
      z.object({
        type: z.literal('looked'),
        seat: seatSchema,
        roll: valueSchema.nullable().describe('Null for all but that seat and the host'),
      }),
      z.object({ type: z.literal('announced'), ...announcementShape }),
      z.object({
        type: z.literal('checked'),
        seat: seatSchema.describe('Who checked'),
        announcer: seatSchema,
      }),
      z.object({
        type: z.literal('shown'),
        seat: seatSchema.describe('Whose roll it is'),
        roll: valueSchema,
        announced: valueSchema,
      }),
      z.object({
        type: z.literal('penalised'),
        seats: z.array(seatSchema).readonly().describe('Several only for Mia, then in the order of play'),
        reason: reasonSchema,
      }),
      z.object({ type: z.literal('dropped-out'), ...departureShape }),
      z.object({ type: z.literal('round-ended'), round: roundSchema, points: pointsSchema }),
      z.object({
        type: z.literal('game-ended'),
        winners: z.array(seatSchema).readonly().describe('Several for a draw'),
      }),
    ])
    .readonly(),
);

export type MiaEvent = z.infer<typeof miaEventSchema>;
export type PenaltyReason = z.infer<typeof reasonSchema>;

export function viewEvent(event: MiaEvent, viewer: Viewer): MiaEvent {
  const secret =
    (event.type === 'rolled' && viewer !== 'host') ||
    (event.type === 'looked' && !seesSecretsOf(viewer, event.seat));
  return secret ? { type: event.type, seat: event.seat, roll: null } : event;
}
