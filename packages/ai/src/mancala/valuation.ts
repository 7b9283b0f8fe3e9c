import { bestBy } from '@parlor/core';
import type { MancalaAction, MancalaView } from '@parlor/core/mancala';
import { type Endings, noEndings } from './endings.ts';
import { expectimax, type Valuation } from './expectimax.ts';
import { MOST_STONES } from './kernel.ts';
import { finalMargin, perfectAction, type Sequel, sequelOf } from './perfect.ts';
import { briefProver, longProver, type Prover, UNLIMITED } from './prover.ts';
import { kindOf, rowsOf, rulesAt, stonesIn } from './rows.ts';

/** In positions expanded. */
interface Budget {
  /** For the try for an exact answer. */
  readonly proof: number;
  /** For the search that follows if that fails. */
  readonly lookahead: number;
}

/** How much one question may cost. It is counted, never timed, so it gets the same answer on any machine. */
export interface Effort {
  /** The game is solved, so a proof is worth whatever it costs. */
  readonly solved?: boolean;
  readonly relays: Budget;
  readonly kalah: Budget;
  /** Moves tried in arcade. */
  readonly expectimax: number;
}

/** With more stones in the holes than this, a proof seldom fits a budget, and is not tried. */
const MOST_PROVABLE = { kalah: 36, relays: 43 };
const MOST_TURNS = 40;
/** Some twenty seconds. Even in a solved game, a position from outside can be far harder than the opening. */
const MOST_FOR_ALL_MOVES = 50_000_000;

/** Only a record with a board of its own can have too many stones to pack. */
const needsExpectimax = (view: MancalaView): boolean =>
  view.mode === 'arcade' || stonesIn(rowsOf(view)) > MOST_STONES;

/** A view from outside may be of other rules than the settings that the endings were loaded for. */
export function fitting(endings: Endings, view: MancalaView): Endings {
  const rules = rulesAt(view);
  return rules.holes === endings.holes && rules.landing === endings.landing ? endings : noEndings(rules);
}

/** A prover with the nodes that a try for an exact answer may cost. */
function proverFor(view: MancalaView, endings: Endings, effort: Effort): Prover {
  const { solved } = effort;
  const prover = (solved ? longProver : briefProver)(fitting(endings, view));
  const isProvable = stonesIn(rowsOf(view)) <= MOST_PROVABLE[kindOf(view)];
  prover.nodes = solved ? UNLIMITED : isProvable ? effort[kindOf(view)].proof : 0;
  return prover;
}

/** The margin of each sequel's rows, from each search by whole turns that the nodes allow. The deepest comes first. */
export function lookAhead(prover: Prover, sequels: readonly Sequel[], nodes: number): number[][] {
  let left = nodes;
  // The first pass searches to the end of this turn. Even that may exceed the budget, so the moves share it.
  const first = sequels.map(({ rows, sign }, index) => {
    const share = (prover.nodes = Math.floor(left / (sequels.length - index)));
    const margin = prover.estimate(rows, sign > 0 ? 1 : 0, 0);
    left -= share - prover.nodes;
    return margin;
  });
  const passes = [first];
  prover.nodes = left;
  for (let turns = 2; turns <= MOST_TURNS && !prover.spent; turns++) {
    const deeper = sequels.map(({ rows, sign }, index) =>
      prover.estimate(rows, sign > 0 ? turns : turns - 1, passes[0][index]),
    );
    if (!prover.spent) passes.unshift(deeper);
  }
  return passes;
}

/** With relays, a search is far too kind to whoever has its last turn, so the two deepest are averaged. */
function estimatesOf(
  prover: Prover,
  view: MancalaView,
  sequels: readonly Sequel[],
  effort: Effort,
): number[] {
  const kind = kindOf(view);
  const [deepest, previous = deepest] = lookAhead(prover, sequels, effort[kind].lookahead);
  return kind === 'relays' ? deepest.map((margin, index) => (margin + previous[index]) / 2) : deepest;
}

/** The margins of the sequels' rows that the prover's nodes suffice for. */
function provenMargins(
  prover: Prover,
  sequels: readonly Sequel[],
  onProgress?: (share: number) => void,
): Map<Sequel, number> {
  const budget = Math.min(prover.nodes, MOST_FOR_ALL_MOVES);
  const proven = new Map<Sequel, number>();
  let used = 0;
  // The fewer stones a move leaves, the cheaper its proof, and the more of it the next can use.
  for (const sequel of sequels.toSorted((one, other) => stonesIn(one.rows) - stonesIn(other.rows))) {
    onProgress?.(proven.size / sequels.length);
    // If the first moves take far more than their share, the others will not fit either.
    const allowed = Math.floor(budget * Math.sqrt((proven.size + 1) / sequels.length));
    prover.nodes = allowed - used;
    const margin = prover.solve(sequel.rows);
    used = allowed - prover.nodes;
    if (margin === undefined) break;
    proven.set(sequel, margin);
  }
  return proven;
}

/** What each action is worth: exactly where the effort allows, else as far as it lets the search see. */
export function valuesOf(
  view: MancalaView,
  actions: readonly MancalaAction[],
  endings: Endings,
  effort: Effort,
  onProgress?: (share: number) => void,
): Valuation {
  if (needsExpectimax(view)) return expectimax(view, actions, { budget: effort.expectimax });
  const prover = proverFor(view, endings, effort);
  const sequels = actions.map((action) => sequelOf(view, action));
  const proven = provenMargins(prover, sequels, onProgress);
  const open = sequels.filter((sequel) => !proven.has(sequel));
  const guesses = open.length > 0 ? estimatesOf(prover, view, open, effort) : [];
  return {
    values: sequels.map((sequel) => finalMargin(sequel, proven.get(sequel) ?? guesses[open.indexOf(sequel)])),
    exact: open.length === 0,
  };
}

/** One of the best actions. It costs less than valuing them all. */
export function bestAction(
  view: MancalaView,
  actions: readonly MancalaAction[],
  endings: Endings,
  effort: Effort,
): MancalaAction {
  if (actions.length === 1) return actions[0];
  if (needsExpectimax(view)) {
    const { values } = expectimax(view, actions, { budget: effort.expectimax, bestOnly: true });
    return bestBy(actions, (_, index) => values[index]);
  }
  const prover = proverFor(view, endings, effort);
  const perfect = perfectAction(prover, view);
  if (perfect !== undefined) return perfect;
  const sequels = actions.map((action) => sequelOf(view, action));
  const [margins] = lookAhead(prover, sequels, effort[kindOf(view)].lookahead);
  return bestBy(actions, (_, index) => finalMargin(sequels[index], margins[index]));
}
