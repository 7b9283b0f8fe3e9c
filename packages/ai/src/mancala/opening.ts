import { mancala, type MancalaAction, type MancalaSettings, type MancalaView } from '@parlor/core/mancala';
import type { Endings } from './endings.ts';
import { signOf } from './judge.ts';
import { KALAH_BOOK } from './kalah-book.ts';
import { boundOf, finalMargin, sequelOf } from './perfect.ts';
import { briefProver, longProver, UNLIMITED } from './prover.ts';
import { MOST_EXACT_STONES, proofSize } from './reach.ts';
import { type Rows, rowsOf, stonesIn } from './rows.ts';
import { fitting, lookAhead } from './valuation.ts';

/** A proof of more positions than this would keep a player waiting for every early move. */
const LONG_PROOF = 10_000_000;
/** About ten turns ahead. The game with a book also has the network, which judges as well with far fewer positions. */
const LOOKAHEAD = { withNetwork: 150_000, without: 400_000 };

/** The first few moves of a game that is solved, but only in many seconds. */
export const isLongOpening = (view: MancalaView, settings: MancalaSettings): boolean =>
  settings.mode === 'kalah' &&
  proofSize(settings) > LONG_PROOF &&
  proofSize(settings) < Infinity &&
  stonesIn(rowsOf(view)) > MOST_EXACT_STONES;

const bookOf = ({ holes, stones, capture }: MancalaSettings): (typeof KALAH_BOOK)['facing'] | undefined =>
  holes === mancala.settings.defaults.holes && stones === mancala.settings.defaults.stones
    ? KALAH_BOOK[capture]
    : undefined;

/** A position as the book has it: the mover's holes and the other's, a digit each in base 36. */
export const bookKeyOf = ({ own, other }: Rows): string =>
  [...own, ...other].map((stones) => stones.toString(36)).join('');

/** The move that is proved best, if the book has the position. */
export function bookHole(view: MancalaView, settings: MancalaSettings): number | undefined {
  const key = `${bookKeyOf(rowsOf(view))}:`;
  const entry = bookOf(settings)
    ?.moves.split(/\s+/)
    .find((move) => move.startsWith(key));
  return entry === undefined ? undefined : Number(entry.slice(key.length));
}

/**
 * The book's move, which is proved best. The starter is never out of the book. The second player then takes the
 * best-looking of the moves that are proved to keep the game's value. That proof is short, since whoever left
 * the main line has as a rule given points away.
 */
export function openingAction(
  view: MancalaView,
  actions: readonly MancalaAction[],
  settings: MancalaSettings,
  endings: Endings,
): MancalaAction {
  const hole = bookHole(view, settings);
  if (hole !== undefined) return { hole };
  const sequels = actions.map((action) => sequelOf(view, action));
  const book = bookOf(settings);
  const nodes = book ? LOOKAHEAD.withNetwork : LOOKAHEAD.without;
  const [margins] = lookAhead(briefProver(fitting(endings, view)), sequels, nodes);
  const ranked = sequels
    .map((sequel, index) => ({ ...sequel, guess: finalMargin(sequel, margins[index]) }))
    .sort((one, other) => other.guess - one.guess);
  if (book === undefined) return ranked[0].action;
  const prover = longProver(fitting(endings, view));
  prover.nodes = UNLIMITED;
  const due = signOf(view) * book.value;
  return (ranked.find((sequel) => boundOf(prover, sequel, due) >= due) ?? ranked[0]).action;
}
