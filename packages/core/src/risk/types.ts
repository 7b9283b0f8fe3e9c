import * as z from 'zod';
import type { Terms } from '../game.ts';
import type { RiskAction } from './actions.ts';
import { type Card, cardSchema } from './cards.ts';
import type { RiskEvent } from './events.ts';
import type { RiskMap } from './map/index.ts';
import type { RiskSettings } from './settings.ts';

/** Armies on a territory stop here. Any beyond are lost, and the action stays legal. */
export const MOST_ARMIES = 1_000_000;

const seat = z.int().min(0);
const count = z.int().min(0);
const name = z.string();

export const riskViewSchema = z.lazy(() => {
  const phaseSchema = z
    .enum(['opening', 'reinforce', 'attack', 'defend', 'move-in', 'fortify', 'over'])
    .describe('`defend` and `move-in` are pauses within the attack; so is `reinforce` after captured cards');

  const holdingSchema = z
    .object({ name, owner: seat, armies: count.describe('0 only between its conquest and the move-in') })
    .readonly();

  const continentHoldingSchema = z
    .object({ name, owner: seat.nullable().describe('Who holds it whole. Nobody holds an empty continent') })
    .readonly();

  const playerSchema = z
    .object({
      status: z
        .enum(['playing', 'eliminated', 'forfeited'])
        .describe('A seat that forfeited moves no more, but its armies still defend'),
      territories: count,
      armies: count.describe('On the map'),
      toPlace: count.describe("In hand: the rest of the opening allowance, or of this move's reinforcements"),
      cards: count,
    })
    .readonly();

  const reinforcementsSchema = z.object({ territories: count, continents: count, cards: count }).readonly();

  const battleSchema = z
    .object({ from: name, to: name, defender: seat, dice: count.describe("The attacker's") })
    .readonly();

  const positionSchema = z.object({
    turn: count.describe('A round in which each player moves once. The opening is turn 0'),
    lastTurn: count.nullable().describe('The game is a draw when this turn ends'),
    mover: seat.describe('Whose move it is'),
    phase: phaseSchema,
    territories: z.array(holdingSchema).readonly().describe("In the map's order"),
    continents: z.array(continentHoldingSchema).readonly(),
    players: z.array(playerSchema).readonly().describe('What everyone knows of each seat'),
    reinforcements: reinforcementsSchema.describe(
      'The armies that the mover has been given in this move, by source',
    ),
    battle: battleSchema
      .nullable()
      .describe('The latest attack of this move. It is the pending one in the phases `defend` and `move-in`'),
    throws: count.describe('Throws of the dice in this move'),
    conquered: z.boolean().describe('The mover has earned a card'),
    bonusGiven: z.boolean().describe("The mover has had this move's 2 armies for a territory on a card"),
    setsExchanged: count.describe('By all players together'),
  });

  return positionSchema
    .extend({
      actor: seat.nullable().describe('Who decides next: the mover or a defender'),
      toPlace: count.describe('The armies that the mover has still to place'),
      hands: z
        .array(z.array(cardSchema).readonly().nullable())
        .readonly()
        .describe('One a seat; null for a hand that the viewer may not see'),
      nextSetValue: count
        .nullable()
        .describe('Null where it depends on the cards (`cards=fixed`) or there are none'),
    })
    .readonly();
});

export type RiskView = z.infer<typeof riskViewSchema>;
/** What the state and every view have in common. */
export type Position = Omit<RiskView, 'actor' | 'toPlace' | 'hands' | 'nextSetValue'>;
export type Holding = Position['territories'][number];
export type RiskPlayer = Position['players'][number];
export type Reinforcements = Position['reinforcements'];
export type Battle = NonNullable<Position['battle']>;

export interface RiskState extends Position {
  readonly terms: RiskTerms;
  readonly hands: readonly (readonly Card[])[];
  /** The top card comes first. */
  readonly deck: readonly Card[];
  readonly discards: readonly Card[];
  /** For each eliminated seat, a number that rises with the move in which it fell. */
  readonly fellAt: readonly (number | null)[];
}

export interface RiskTypes {
  readonly settings: RiskSettings;
  readonly board: RiskMap;
  readonly state: RiskState;
  readonly action: RiskAction;
  readonly event: RiskEvent;
  readonly view: RiskView;
}

export type RiskTerms = Terms<RiskTypes>;
