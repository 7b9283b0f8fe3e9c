import { type Bot, type Random, shuffled } from '@parlor/core';
import {
  choicesAt,
  makeMove,
  type MancalaAction,
  type MancalaTypes,
  type MancalaView,
  SPECIAL_STONES,
} from '@parlor/core/mancala';
import { judge, signOf } from './judge.ts';
import { actionsAt, SPECIAL_CHANCE } from './moves.ts';

/** How far a bot looks. It is counted, never timed, so a seed gives the same game on any machine. */
interface Budget {
  /** In moves; a free move is one. */
  readonly depth: number;
  /** A depth that is not finished within this many tried moves is dropped. */
  readonly positions: number;
  /** In arcade, this many moves are averaged over their special stones. Later ones are taken to yield none. */
  readonly luckDepth: number;
}

/** The positions after each move, the mover's best first. Sorting by insertion judges each only once. */
function positionsInOrder(view: MancalaView): MancalaView[] {
  const sign = signOf(view);
  const positions: MancalaView[] = [];
  const merits: number[] = [];
  for (const { action } of choicesAt(view)) {
    const after = makeMove(view, action);
    const merit = sign * judge(after);
    let at = positions.length;
    for (; at > 0 && merits[at - 1] < merit; at--) {
      positions[at] = positions[at - 1];
      merits[at] = merits[at - 1];
    }
    positions[at] = after;
    merits[at] = merit;
  }
  return positions;
}

/** How `easy`, `medium` and `hard` look ahead: expectimax near the root, alpha-beta below it. Values are south's lead. */
class Search {
  private tried = 0;
  /** Whether any line was still open at the last depth. */
  private open = true;

  constructor(private readonly budget: Budget) {}

  bestMove(view: MancalaView, actions: readonly MancalaAction[]): MancalaAction {
    let best = actions[0];
    for (let depth = 1; depth <= this.budget.depth && this.open && actions.length > 1; depth++) {
      this.open = false;
      const found = this.bestAt(view, [best, ...actions.filter((action) => action !== best)], depth);
      if (this.spent) break;
      best = found;
    }
    return best;
  }

  private get spent(): boolean {
    return this.tried > this.budget.positions;
  }

  private bestAt(view: MancalaView, actions: readonly MancalaAction[], depth: number): MancalaAction {
    const sign = signOf(view);
    const luck = view.mode === 'arcade' ? this.budget.luckDepth : 0;
    let best = actions[0];
    let most = -Infinity;
    for (const action of actions) {
      const [low, high] = sign > 0 ? [most, Infinity] : [-Infinity, -most];
      const value =
        luck > 0
          ? this.average(view, action, depth, luck)
          : this.minimax(makeMove(view, action), depth - 1, low, high);
      if (sign * value > most) [best, most] = [action, sign * value];
    }
    return best;
  }

  private average(view: MancalaView, action: MancalaAction, depth: number, luck: number): number {
    let value = (1 - SPECIAL_CHANCE) * this.expectimax(makeMove(view, action), depth - 1, luck - 1);
    for (const stone of SPECIAL_STONES) {
      const outcome = this.expectimax(makeMove(view, action, stone), depth - 1, 0);
      value += (SPECIAL_CHANCE / SPECIAL_STONES.length) * outcome;
    }
    this.tried += 1 + SPECIAL_STONES.length;
    return value;
  }

  private expectimax(view: MancalaView, depth: number, luck: number): number {
    if (luck === 0 || depth === 0 || view.toMove === null)
      return this.minimax(view, depth, -Infinity, Infinity);
    const sign = signOf(view);
    return (
      sign * Math.max(...choicesAt(view).map(({ action }) => sign * this.average(view, action, depth, luck)))
    );
  }

  /** Exact between `low` and `high`; otherwise the bound that it passes. */
  private minimax(view: MancalaView, depth: number, low: number, high: number): number {
    if (view.toMove === null) return judge(view);
    if (depth === 0 || this.spent) {
      this.open = true;
      return judge(view);
    }
    const sign = signOf(view);
    const choices = choicesAt(view);
    this.tried += choices.length;
    // The likely best move first lets the others be cut short. A last move is made only if its turn comes.
    const next = depth > 1 ? positionsInOrder(view) : undefined;
    for (let index = 0; index < choices.length; index++) {
      const after = next ? next[index] : makeMove(view, choices[index].action);
      const value = this.minimax(after, depth - 1, low, high);
      if (sign > 0) low = Math.max(low, value);
      else high = Math.min(high, value);
      if (low >= high) break;
    }
    return sign > 0 ? low : high;
  }
}

/** In a drawn order, which settles ties; but those that keep the most power-ups come first. */
export const movesInOrder = (view: MancalaView, random: Random): MancalaAction[] =>
  shuffled(actionsAt(view), random).sort(
    (one, other) => (one.powerUps?.length ?? 0) - (other.powerUps?.length ?? 0),
  );

export const searchingBot = (budget: Budget): Bot<MancalaTypes> => ({
  decide: (view, random) => new Search(budget).bestMove(view, movesInOrder(view, random)),
});
