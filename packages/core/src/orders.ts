import * as z from 'zod';
import type { GameTypes, Seat, Terms } from './game.ts';
import type { Match } from './match.ts';

const LONGEST_TERRITORY = 200;
/** One a territory of the largest map. */
const MOST_PLACEMENTS = 2000;

const name = z.string().max(LONGEST_TERRITORY);

const placements = z
  .array(z.object({ territory: name, armies: z.int().min(1) }))
  .max(MOST_PLACEMENTS)
  .readonly();

const battle = z.object({
  from: name,
  to: name,
  beyond: z
    .int()
    .min(0)
    .default(0)
    .describe('Defenders in later battles, which count with those of this one'),
  odds: z
    .number()
    .min(0)
    .max(1)
    .default(0)
    .describe('The plan ends when the chance to beat them all is below this'),
  share: z
    .number()
    .min(0)
    .max(1)
    .optional()
    .describe('Of the armies that can move in. Left out, the plan ends at that question'),
});

/** A standing order: it is played for a seat, decision after decision, until it has no move to make. */
export const orderSchema = z.discriminatedUnion('type', [
  /** Risk: attacks with the most dice until the territory falls, or only `floor` armies are left at home. */
  z.object({ type: z.literal('blitz'), from: name, to: name, floor: z.int().min(1).default(1) }),
  /** Risk: places these armies in turn. In the opening that is one army a round. */
  z.object({ type: z.literal('place'), placements }),
  /** Risk: makes the rest of the claims, or spreads the rest of the opening armies over the fronts. */
  z.object({ type: z.literal('place-automatically') }),
  /** Risk: exchanges a set, places armies and fights battle after battle, until the odds turn. */
  z.object({
    type: z.literal('plan'),
    exchange: z.array(z.int().min(0)).length(3).readonly().optional().describe('Places in the hand, from 0'),
    placements: placements.default([]),
    battles: z.array(battle).max(MOST_PLACEMENTS).readonly(),
  }),
]);

export type Order = z.infer<typeof orderSchema>;

/** An order's next action, and what is then left of it. */
export interface OrderedMove<T extends GameTypes = GameTypes> {
  readonly action: T['action'];
  readonly rest: Order | undefined;
}

/** How a game plays for a person or a program that would rather not be asked. */
export interface Orders<T extends GameTypes = GameTypes> {
  /** Undefined when the order has no move to make, which ends it. */
  follow(order: Order, view: T['view'], terms: Terms<T>): OrderedMove<T> | undefined;
  /** The action of a seat that is attacked out of turn, and has not asked to choose. */
  defend(view: T['view'], terms: Terms<T>): T['action'] | undefined;
}

export const IDLE_ORDER = 'That order has no move to make.';

/** The move that is made for the actor unasked. With none he must be asked, and his order is over. */
export function automaticMove<T extends GameTypes>(
  orders: Orders<T> | undefined,
  match: Match<T>,
  actor: Seat,
  order: Order | undefined,
  askToDefend: boolean,
): OrderedMove<T> | undefined {
  if (orders === undefined || (askToDefend && order === undefined)) return undefined;
  const view = match.view(actor);
  const defence = askToDefend ? undefined : orders.defend(view, match.terms);
  if (defence !== undefined) return { action: defence, rest: order };
  const move = order && orders.follow(order, view, match.terms);
  return move && match.check(move.action) === undefined ? move : undefined;
}
