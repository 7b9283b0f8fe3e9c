import { orderSchema, type Seat } from '@parlor/core';
import type { LogLine } from '@parlor/observers';
import * as z from 'zod';
import type { About, LabelledChoice, PastStep, ValuedMove } from '../protocol/messages.ts';

/** A decision as its seat saw it. It holds no other seat's secret, no dice to come and no answer. */
export interface Posed {
  readonly about: About;
  /** In the order of play. */
  readonly players: readonly { readonly name: string; readonly bot: boolean }[];
  readonly seat: Seat;
  /** How many steps were taken before it. */
  readonly step: number;
  readonly view: unknown;
  /** What a game file's `show` makes of the view. */
  readonly text?: string;
  readonly choices: readonly LabelledChoice<unknown>[];
  /** The latest steps, oldest first. The last led to the view. */
  readonly past: readonly PastStep[];
  readonly log: readonly LogLine[];
}

export const answerSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('play'), action: z.unknown() }),
  /** Its first move is the answer. */
  z.object({ type: z.literal('order'), order: orderSchema }),
  /** Gives up, and asks for the solution. */
  z.object({ type: z.literal('reveal') }),
]);

export type Answer = z.infer<typeof answerSchema>;

/** A move that was given as the answer. */
export interface Attempt {
  /** It is the best move, or as good. */
  readonly right: boolean;
  readonly move: ValuedMove;
  /** On the coach's scale. */
  readonly cost: number;
  /** "Best move", "That costs 3.2%". */
  readonly verdict: string;
}

/** What the coach makes of an answer. */
export interface Marking {
  /** What the values measure: "chance to win". */
  readonly scale: string;
  /** False when they are estimates. */
  readonly exact: boolean;
  /** Left out after `reveal`. */
  readonly attempt?: Attempt;
  /** The best moves, best first, and then the game's own. Only for a right answer, and after `reveal`. */
  readonly solution?: readonly ValuedMove[];
}
