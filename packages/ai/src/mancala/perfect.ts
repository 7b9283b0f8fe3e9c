import { clamp } from '@parlor/core';
import { makeMove, type MancalaAction, type MancalaView } from '@parlor/core/mancala';
import { leadOf, signOf } from './judge.ts';
import { actionsAt } from './moves.ts';
import { type Prover, UNLIMITED } from './prover.ts';
import { type Rows, rowsOf, stonesIn } from './rows.ts';

/** Where an action leads: the mover's final margin is `lead + sign ×` the margin of the `rows`. */
export interface Sequel {
  readonly action: MancalaAction;
  readonly lead: number;
  readonly sign: number;
  readonly rows: Rows;
}

export function sequelOf(view: MancalaView, action: MancalaAction): Sequel {
  const next = makeMove(view, action);
  return { action, lead: signOf(view) * leadOf(next), sign: next.freeMove ? 1 : -1, rows: rowsOf(next) };
}

export const finalMargin = ({ lead, sign }: Sequel, margin: number): number => lead + sign * margin;

/** As `Prover.bound`, of the mover's final margin. */
export const boundOf = (prover: Prover, sequel: Sequel, wanted: number): number =>
  finalMargin(
    sequel,
    prover.bound(sequel.rows, sequel.sign > 0 ? wanted - sequel.lead : 1 + sequel.lead - wanted),
  );

/** Of equally good moves the first is played: free moves, then the richest, then the nearest to the store. */
const byPreference = (view: MancalaView): Sequel[] =>
  actionsAt(view)
    .map((action) => sequelOf(view, action))
    .sort(
      (one, other) => other.sign - one.sign || other.lead - one.lead || other.action.hole - one.action.hole,
    );

/** The action that keeps a final margin which is proved to be the mover's best. */
export function actionKeeping(prover: Prover, view: MancalaView, wanted: number): MancalaAction {
  prover.nodes = UNLIMITED;
  const sequels = byPreference(view);
  // The last needs no proof, since one of them keeps it.
  const keeping = sequels.findIndex(
    (sequel, index) => index === sequels.length - 1 || boundOf(prover, sequel, wanted) >= wanted,
  );
  return sequels[keeping].action;
}

/** A move, with what is known of the mover's final margin after it. */
interface Contender extends Sequel {
  readonly preference: number;
  readonly guess: number;
  least: number;
  most: number;
}

function test(prover: Prover, move: Contender, wanted: number): void {
  if (wanted <= move.least || wanted > move.most) return;
  const bound = boundOf(prover, move, wanted);
  if (bound >= wanted) move.least = bound;
  else move.most = bound;
}

/** Looks for a margin that the first reaches and the second does not pass, or the other way round. */
function better(prover: Prover, first: Contender, second: Contender, guess: number): Contender {
  let bar = guess;
  while (first.least < second.most && second.least <= first.most && !prover.spent) {
    bar = clamp(bar, Math.max(first.least, second.least), Math.min(first.most, second.most));
    test(prover, first, bar);
    test(prover, second, bar + 1);
  }
  return first.least >= second.most ? first : second;
}

/**
 * Proves a move best without finding its margin. A proof is far cheaper with points to spare, and a bar
 * between two moves leaves some on both sides.
 */
function bestByDuels(prover: Prover, view: MancalaView): MancalaAction {
  const contenders = byPreference(view).map((sequel, preference): Contender => {
    const left = stonesIn(sequel.rows);
    const guess = finalMargin(sequel, prover.guess(sequel.rows));
    return { ...sequel, preference, guess, least: sequel.lead - left, most: sequel.lead + left };
  });
  contenders.sort((one, other) => other.guess - one.guess);
  return contenders.reduce((best, rival, index) => {
    const bar = index === 1 ? Math.floor((best.guess + rival.guess) / 2) : best.least;
    return best.preference < rival.preference
      ? better(prover, best, rival, bar)
      : better(prover, rival, best, bar - 1);
  }).action;
}

/** The same best action whatever the prover knew before, unless its nodes run out. */
export function perfectAction(prover: Prover, view: MancalaView): MancalaAction | undefined {
  const rows = rowsOf(view);
  if (view.mode === 'kalah' && !prover.isEnding(rows)) {
    const action = bestByDuels(prover, view);
    return prover.spent ? undefined : action;
  }
  // An ending is looked up. With relays no guess is good enough to place a bar, and a claim that is too high fails fast.
  const margin = prover.solve(rows, Infinity);
  if (margin === undefined) return undefined;
  const wanted = signOf(view) * leadOf(view) + margin;
  // In an ending hole 1 wins a tie. Any order would do, but seeded games rest on this one.
  const first = prover.isEnding(rows) && rows.own[0] > 0 ? sequelOf(view, { hole: 1 }) : undefined;
  return first && boundOf(prover, first, wanted) >= wanted
    ? first.action
    : actionKeeping(prover, view, wanted);
}
