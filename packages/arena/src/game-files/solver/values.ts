import { Failure } from '@parlor/platform';
import { type Graph, ROOT } from './graph.ts';

/** Sweeps end when no value changes by more. */
const SETTLED = 1e-13;
/** Moves that differ by less are equally good. */
export const TIE = 1e-10;
/** A value this near to 0 favours nobody. */
export const EVEN = 1e-9;
/** Sweeps that bring no smaller change than before. After so many, values may be going round a cycle. */
const MOST_STALLED = 200;
/** Of edges, in all: some minutes of work. */
const MOST_VISITS = 50e9;
const UNKNOWN = 2 ** 31 - 1;

/** Calls `take` with each set of states that can all reach each other, after all that it leads to (Tarjan). */
function forEachComponent(
  { count, firstEdge, endEdge, targets }: Graph,
  take: (states: Int32Array) => void,
): void {
  const [order, lowest, nextEdge, path, finished] = Array.from({ length: 5 }, () => new Int32Array(count));
  let [seen, depth, pending] = [0, 0, 0];
  const enter = (state: number): void => {
    order[state] = lowest[depth] = ++seen;
    nextEdge[depth] = firstEdge[state];
    path[depth++] = state;
  };
  enter(ROOT);
  while (depth > 0) {
    const top = depth - 1;
    const state = path[top];
    if (nextEdge[top] < endEdge[state]) {
      const target = targets[nextEdge[top]++];
      if (order[target] === 0) enter(target);
      else lowest[top] = Math.min(lowest[top], order[target]);
      continue;
    }
    depth--;
    finished[pending++] = state;
    if (lowest[top] < order[state]) {
      lowest[top - 1] = Math.min(lowest[top - 1], lowest[top]);
      continue;
    }
    const [end, first] = [pending, order[state]];
    while (pending > 0 && order[finished[pending - 1]] >= first) order[finished[--pending]] = UNKNOWN;
    // In the order of finishing, most states come after those that they depend on.
    take(finished.subarray(pending, end));
  }
}

/**
 * Gives each state its value under best play, where play that never ends is a draw.
 *
 * Sweeping until nothing changes is not enough: where a seat can wait for ever, a wrong value can hold itself up.
 * Values are right if the seat that they favour can also get nearer to an end by best moves, whatever the other
 * does. `distances` prove that, and tell a player which of its best moves makes headway.
 */
class Valuer {
  readonly distances: Int32Array;
  private visits = 0;

  constructor(private readonly graph: Graph) {
    this.distances = new Int32Array(graph.count);
  }

  settle(states: Int32Array): void {
    if (this.graph.sides[states[0]] === 0) return;
    if (this.sweep(states) && this.measure(states)) return;
    this.sweepFromBelow(states);
    this.measure(states);
  }

  /** The value of the actor's best move, by the present values. */
  private bestAt(state: number): number {
    const { sides, values, firstEdge, endEdge, targets, weights, probabilities } = this.graph;
    const side = sides[state];
    const end = endEdge[state];
    let best = -Infinity;
    let sum = 0;
    for (let edge = firstEdge[state]; edge < end; edge++) {
      const weight = weights[edge];
      sum += probabilities[weight >> 1] * values[targets[edge]];
      if ((weight & 1) === 0) continue;
      if (side * sum > best) best = side * sum;
      sum = 0;
    }
    this.visits += end - firstEdge[state];
    return side * best;
  }

  private checkEffort(): void {
    if (this.visits > MOST_VISITS)
      throw new Failure(
        'The game is too slow to solve: its cycles are so long that the values do not settle.',
      );
  }

  /** Value iteration. Returns whether it settled. */
  private sweep(states: Int32Array): boolean {
    const { values } = this.graph;
    for (let least = Infinity, stalled = 0; stalled < MOST_STALLED; this.checkEffort()) {
      let change = 0;
      for (let index = 0; index < states.length; index++) {
        const state = states[index];
        const value = this.bestAt(state);
        change = Math.max(change, Math.abs(value - values[state]));
        values[state] = value;
      }
      if (change < SETTLED) return true;
      stalled = change < least ? 0 : stalled + 1;
      least = Math.min(least, change);
    }
    return false;
  }

  /**
   * Slower, and always right. A value is the first seat's lead less the second's. Each lead is raised only as far
   * as play forces it, with the other held still: the first's goes on rising, and the second's starts anew.
   */
  private sweepFromBelow(states: Int32Array): void {
    const { values } = this.graph;
    const [first, second] = [new Float64Array(states.length), new Float64Array(states.length).fill(1)];
    const raise = (lead: Float64Array, side: number): void => {
      states.forEach((state, index) => (values[state] = first[index] - second[index]));
      for (let change = 1; change >= SETTLED; this.checkEffort()) {
        change = 0;
        for (let index = 0; index < states.length; index++) {
          const rise = Math.max(0, side * this.bestAt(states[index]) - lead[index]);
          lead[index] += rise;
          values[states[index]] = first[index] - second[index];
          change = Math.max(change, rise);
        }
      }
    };
    for (let change = 1; change >= 10 * SETTLED;) {
      const before = second.slice();
      raise(first, 1);
      raise(second.fill(0), -1);
      change = second.reduce((most, lead, index) => Math.max(most, before[index] - lead), 0);
    }
  }

  /** Over the best moves: the least for the seat that is favoured, the most for the other; with the best luck. */
  private distanceAt(state: number): number {
    const { sides, values, firstEdge, endEdge, targets, weights, probabilities } = this.graph;
    if (Math.abs(values[state]) <= EVEN) return 0;
    const side = sides[state];
    const best = side * this.bestAt(state);
    let distance = best > 0 ? UNKNOWN : 0;
    let sum = 0;
    let nearest = UNKNOWN;
    for (let edge = firstEdge[state]; edge < endEdge[state]; edge++) {
      sum += probabilities[weights[edge] >> 1] * values[targets[edge]];
      nearest = Math.min(nearest, this.distances[targets[edge]]);
      if ((weights[edge] & 1) === 0) continue;
      if (side * sum >= best - TIE)
        distance = best > 0 ? Math.min(distance, nearest) : Math.max(distance, nearest);
      sum = 0;
      nearest = UNKNOWN;
    }
    return Math.min(distance + 1, UNKNOWN);
  }

  /** Finds the distances. Returns whether each state has one. */
  private measure(states: Int32Array): boolean {
    const { distances } = this;
    for (const state of states) distances[state] = UNKNOWN;
    for (let changed = true; changed; this.checkEffort()) {
      changed = false;
      for (const state of states) {
        const distance = this.distanceAt(state);
        changed ||= distance < distances[state];
        distances[state] = Math.min(distance, distances[state]);
      }
    }
    return states.every((state) => distances[state] < UNKNOWN);
  }
}

/** Fills in the graph's values, and returns each state's distance from an end. */
export function findValues(graph: Graph, onCount: (count: number) => void): Int32Array {
  const valuer = new Valuer(graph);
  let count = 0;
  forEachComponent(graph, (states) => {
    valuer.settle(states);
    onCount((count += states.length));
  });
  return valuer.distances;
}
