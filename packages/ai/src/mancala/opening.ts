import { range } from '@parlor/core';
import {
  makeMove,
  mancala,
  type MancalaAction,
  type MancalaSettings,
  type MancalaView,
  openingOf,
} from '@parlor/core/mancala';
import type { Endings } from './endings.ts';
import { signOf } from './judge.ts';
import { KALAH_BOOK } from './kalah-book.ts';
import { boundOf, finalMargin, sequelOf } from './perfect.ts';
import { briefProver, longProver, UNLIMITED } from './prover.ts';
import { MOST_EXACT_STONES, proofSize } from './reach.ts';
import { rowsOf, stonesIn } from './rows.ts';
import { fitting, lookAhead } from './valuation.ts';

/** A proof of more positions than this would keep a player waiting for every early move. */
const LONG_PROOF = 10_000_000;
/** About ten turns ahead. */
const LOOKAHEAD = 400_000;

/** The first few moves of a game that is solved, but only in a minute or so. */
export const isLongOpening = (view: MancalaView, settings: MancalaSettings): boolean =>
  settings.mode === 'kalah' &&
  proofSize(settings) > LONG_PROOF &&
  proofSize(settings) < Infinity &&
  stonesIn(rowsOf(view)) > MOST_EXACT_STONES;

const bookOf = ({ holes, stones, capture }: MancalaSettings): (typeof KALAH_BOOK)['facing'] | undefined =>
  holes === mancala.settings.defaults.holes && stones === mancala.settings.defaults.stones
    ? KALAH_BOOK[capture]
    : undefined;

function holeOnLine(
  view: MancalaView,
  settings: MancalaSettings,
  line: readonly number[],
): number | undefined {
  const rows = JSON.stringify(rowsOf(view));
  let known = openingOf(settings, { row: range(settings.holes).map(() => settings.stones), store: 0 });
  for (const hole of line) {
    if (JSON.stringify(rowsOf(known)) === rows) return hole;
    known = makeMove(known, { hole });
  }
  return undefined;
}

/**
 * The book's move, or else the best-looking of those that are proved to keep the game's value. That proof is
 * short, since whoever left the book has as a rule given points away.
 */
export function openingAction(
  view: MancalaView,
  actions: readonly MancalaAction[],
  settings: MancalaSettings,
  endings: Endings,
): MancalaAction {
  const book = bookOf(settings);
  const hole = book && holeOnLine(view, settings, book.line);
  if (hole !== undefined) return { hole };
  const sequels = actions.map((action) => sequelOf(view, action));
  const margins = lookAhead(briefProver(fitting(endings, view)), sequels, LOOKAHEAD);
  const ranked = sequels
    .map((sequel, index) => ({ ...sequel, guess: finalMargin(sequel, margins[index]) }))
    .sort((one, other) => other.guess - one.guess);
  if (book === undefined) return ranked[0].action;
  const prover = longProver(fitting(endings, view));
  prover.nodes = UNLIMITED;
  const due = signOf(view) * book.value;
  return (ranked.find((sequel) => boundOf(prover, sequel, due) >= due) ?? ranked[0]).action;
}
