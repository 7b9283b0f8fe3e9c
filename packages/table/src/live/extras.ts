import type { GameDefinition } from '@parlor/arena';
import { LOOKBACK } from '../client/follow.ts';

/** What a table does for one game beyond its rules. */
interface GameExtras {
  /** How many earlier steps a client is sent when it connects. */
  readonly lookback: number;
  /** Its observers read the views of earlier steps, and not only their events. */
  readonly pastViews?: boolean;
  readonly hasCards?: boolean;
}

const PLAIN: GameExtras = { lookback: LOOKBACK };

const EXTRAS = new Map<string, GameExtras>([
  // Its panels look back one round.
  ['risk', { lookback: 800, hasCards: true }],
  ['mia', { ...PLAIN, pastViews: true }],
  ['mancala', { ...PLAIN, pastViews: true }],
]);

/** A game file may bear a built-in game's name. */
export const extrasOf = ({ name, source }: GameDefinition): GameExtras =>
  (source === undefined ? EXTRAS.get(name) : undefined) ?? PLAIN;
