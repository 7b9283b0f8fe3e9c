import * as z from 'zod';
import type { Terms } from '../game.ts';
import type { RiskAction } from './actions.ts';
import { type Card, cardSchema } from './cards.ts';
import type { RiskEvent } from './events.ts';
import type { RiskMap } from './map/index.ts';
import type { RiskSettings } from './settings.ts';

/** Armies on a territory stop here. Any beyond are lost, and the action stays legal. */
export const MOST_ARMIES = 1_000_000;

/** The owner of a territory that is not yet claimed. A number, so that an owner has one type in every game. */
export const NOBODY = -1;

const seat = z.int().min(0);
const count = z.int().min(0);
const name = z.string();

export const missionSchema = z.lazy(() =>
  z
    .discriminatedUnion('kind', [
      z.object({ kind: z.literal('continents'), continents: z.array(name).readonly() }),
      z.object({
        kind: z.literal('territories'),
        count,
        armies: z.int().min(1).describe('On each of them, at least'),
        formerRival: seat
          .optional()
          .describe('The seat that it was to put out, until that went out otherwise'),
      }),
      z.object({ kind: z.literal('rival'), seat }),
    ])
    .readonly(),
);

export type Mission = z.infer<typeof missionSchema>;

export const wonBySchema = z.enum(['share', 'capitals', 'missions']);

export const riskViewSchema = z.lazy(() => {
  const phaseSchema = z
    .enum(['opening', 'reinforce', 'attack', 'defend', 'move-in', 'fortify', 'over', 'claim', 'capital'])
    .describe(
      '`defend` and `move-in` are pauses within the attack; so is `reinforce` after captured cards. `claim` comes before the opening with `deal=claim`, and `capital` after it with `goal=capitals`',
    );

  const holdingSchema = z
    .object({
      name,
      owner: z.int().min(NOBODY).describe('-1 until it is claimed'),
      armies: count.describe('0 only until it is claimed, and between its conquest and the move-in'),
    })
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
    capitals: z
      .array(name.nullable())
      .readonly()
      .optional()
      .describe('Only with `goal=capitals`. One a seat; null for a seat that has named none'),
    missions: z
      .array(missionSchema.nullable())
      .readonly()
      .optional()
      .describe(
        "Only with `goal=missions`. One a seat; null while territories are claimed, and for another's until the end",
      ),
    wonBy: wonBySchema.optional().describe('Only once the mover has won by meeting this goal'),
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
