import * as z from 'zod';
import { seesSecretsOf, type Viewer } from '../game.ts';
import { cardSchema } from './cards.ts';
import { missionSchema, wonBySchema } from './types.ts';

const seat = z.int().min(0);
const count = z.int().min(0);
const name = z.string();
const armies = count.describe('What really arrived');
const lost = count.describe('What the limit on a territory turned away');
const dice = z.array(z.int().min(1).max(6)).readonly().describe('Highest first');
const cards = z.array(cardSchema).readonly();
const battle = { seat, defender: seat, from: name, to: name };

const seizureSchema = z.object({ territory: name, defender: seat, armies }).readonly();

export const riskEventSchema = z.lazy(() =>
  z
    .discriminatedUnion('type', [
      z.object({
        type: z.literal('dealt'),
        territories: z.array(count).readonly().describe('How many, by seat. None with `deal=claim`'),
        allowance: count,
      }),
      z.object({ type: z.literal('turn-started'), turn: count }),
      z.object({ type: z.literal('phase-started'), seat, phase: z.enum(['reinforce', 'attack', 'fortify']) }),
      z.object({
        type: z.literal('income'),
        seat,
        armies,
        forTerritories: count,
        continents: z.array(z.object({ name, value: count }).readonly()).readonly(),
      }),
      z.object({
        type: z.literal('exchanged'),
        seat,
        cards,
        armies,
        bonus: z.object({ territory: name, armies }).readonly().nullable(),
      }),
      z.object({ type: z.literal('placed'), seat, territory: name, armies, lost, opening: z.boolean() }),
      z.object({ type: z.literal('attacked'), ...battle, dice: count }),
      z.object({
        type: z.literal('thrown'),
        ...battle,
        attackDice: dice,
        defendDice: dice,
        attackerLoses: count,
        defenderLoses: count,
      }),
      z.object({ type: z.literal('conquered'), ...battle }),
      z.object({ type: z.literal('moved-in'), seat, from: name, to: name, armies }),
      z.object({ type: z.literal('continent-gained'), seat, continent: name }),
      z.object({ type: z.literal('continent-lost'), seat, continent: name }),
      z.object({ type: z.literal('eliminated'), seat, by: seat }),
      z.object({
        type: z.literal('cards-captured'),
        seat,
        loser: seat,
        count,
        cards: cards.nullable().describe('Null for all but these two seats'),
      }),
      z.object({ type: z.literal('cards-discarded'), seat, count }),
      z.object({ type: z.literal('fortified'), seat, from: name, to: name, armies, lost }),
      z.object({
        type: z.literal('drew'),
        seat,
        card: cardSchema.nullable().describe('Null for the other seats'),
      }),
      z.object({ type: z.literal('doubled'), seat, where: z.enum(['all', 'fronts']), armies }),
      z.object({ type: z.literal('seized'), seat, seizures: z.array(seizureSchema).readonly() }),
      z.object({ type: z.literal('forfeited'), seat }),
      z.object({
        type: z.literal('ended'),
        winner: seat.nullable().describe('Null for a draw'),
        turns: count,
        wonBy: wonBySchema
          .optional()
          .describe('The goal that was met, unless the winner was the last one left'),
        missions: z
          .array(missionSchema.nullable())
          .readonly()
          .optional()
          .describe("With `goal=missions`, each seat's"),
      }),
      z.object({ type: z.literal('claimed'), seat, territory: name }),
      z.object({ type: z.literal('spread'), seat, armies }),
      z.object({ type: z.literal('capital-named'), seat, territory: name }),
      z
        .object({ type: z.literal('mission-given'), seat, mission: missionSchema })
        .describe('Only that seat hears of it: after the deal, and if its rival goes out otherwise'),
    ])
    .readonly(),
);

export type RiskEvent = z.infer<typeof riskEventSchema>;

export type EventOf<Type extends RiskEvent['type']> = Extract<RiskEvent, { type: Type }>;

/** Cards that the viewer may not see become null. That another's mission has changed is itself a secret. */
export function viewEvent(event: RiskEvent, viewer: Viewer): RiskEvent | undefined {
  if (event.type === 'mission-given' && !seesSecretsOf(viewer, event.seat)) return undefined;
  if (event.type === 'drew' && !seesSecretsOf(viewer, event.seat)) return { ...event, card: null };
  if (event.type === 'cards-captured' && !seesSecretsOf(viewer, event.seat) && viewer !== event.loser) {
    return { ...event, cards: null };
  }
  return event;
}
