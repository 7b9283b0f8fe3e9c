import type { GameDefinition } from '@parlor/arena';
import type { GameTypes, Terms } from '@parlor/core';
import { LOOKBACK } from '../client/follow.ts';
import type { Order } from '../protocol/commands.ts';
import { riskExtras } from './risk/extras.ts';

/** An order's next action, and what is then left of it. */
export interface OrderedMove<T extends GameTypes = GameTypes> {
  readonly action: T['action'];
  readonly rest: Order | undefined;
}

/** What a table does for one game beyond its rules. */
export interface GameExtras<T extends GameTypes = GameTypes> {
  /** How many earlier steps a client is sent when it connects. */
  readonly lookback: number;
  /** Its observers read the views of earlier steps, and not only their events. */
  readonly pastViews?: boolean;
  readonly hasCards?: boolean;
  /** Undefined when the order has no move to make, which ends it. */
  follow?(order: Order, view: T['view'], terms: Terms<T>): OrderedMove<T> | undefined;
  /** The action of a person who is attacked out of turn, and has not asked to choose. */
  defend?(view: T['view'], terms: Terms<T>): T['action'] | undefined;
}

const PLAIN: GameExtras = { lookback: LOOKBACK };

const EXTRAS = new Map<string, GameExtras>([
  ['risk', riskExtras],
  ['mia', { ...PLAIN, pastViews: true }],
  ['mancala', { ...PLAIN, pastViews: true }],
]);

/** A game file may bear a built-in game's name. */
export const extrasOf = ({ name, source }: GameDefinition): GameExtras =>
  (source === undefined ? EXTRAS.get(name) : undefined) ?? PLAIN;
