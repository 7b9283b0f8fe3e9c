import { tollOf } from './battles.ts';
import type { Field } from './field.ts';

/** One territory to take, and from where. */
export interface Assault {
  readonly from: number;
  readonly to: number;
}

const NOWHERE = -1;

/** A chain goes on while it has this many armies more than the next conquest uses up. */
const COMFORT = 1;

/**
 * Finds the assaults that take a set of territories: chains that start from the mover's stacks, fork where they
 * must, and cut through other territories where that is the only way.
 */
export class Router {
  private assaults: Assault[] = [];
  /** For the mover's territories and those on the route: the stack that gets there. */
  private readonly stackOf: Int32Array;
  /** By stack: the armies that the route leaves it. */
  private readonly slack: Float64Array;
  private readonly wanted: Uint8Array;
  /** From `explore`: the most armies that can arrive, and the territory that they come from. */
  readonly arriving: Float64Array;
  private readonly via: Int32Array;

  constructor(private readonly field: Field) {
    this.stackOf = new Int32Array(field.size);
    this.slack = new Float64Array(field.size);
    this.wanted = new Uint8Array(field.size);
    this.arriving = new Float64Array(field.size);
    this.via = new Int32Array(field.size);
  }

  /** The route over all the targets, if the armies on the map and `inHand` more could about manage it. */
  cover(targets: readonly number[], inHand: number): Assault[] | undefined {
    this.clear();
    for (const target of targets) this.wanted[target] = 1;
    let credit = inHand + COMFORT;
    let head = NOWHERE;
    for (let left = targets.length; left > 0; left--) {
      head = this.extend(head) ?? this.branch(targets) ?? this.bridge(targets, credit) ?? NOWHERE;
      if (head === NOWHERE) return undefined;
      const stack = this.stackOf[head];
      credit += Math.min(0, this.slack[stack]);
      this.slack[stack] = Math.max(0, this.slack[stack]);
    }
    return this.assaults;
  }

  /** Works out `arriving` for every territory within reach. */
  explore(inHand: number): void {
    this.clear();
    this.flood(inHand);
  }

  /** After `explore`: the strongest way to a territory within reach. */
  pathTo(target: number): Assault[] {
    const path: Assault[] = [];
    for (let to = target; this.stackOf[to] === NOWHERE; to = this.via[to])
      path.push({ from: this.via[to], to });
    return path.reverse();
  }

  private clear(): void {
    const { owner, armies, mover, size } = this.field;
    this.assaults = [];
    for (let place = 0; place < size; place++) {
      this.stackOf[place] = owner[place] === mover ? place : NOWHERE;
      this.slack[place] = armies[place] - 1;
      this.wanted[place] = 0;
    }
  }

  private take(from: number, to: number): number {
    const stack = (this.stackOf[to] = this.stackOf[from]);
    this.slack[stack] -= tollOf(this.field.armies[to]);
    this.wanted[to] = 0;
    this.assaults.push({ from, to });
    return to;
  }

  private leftAfter(from: number, to: number): number {
    return this.slack[this.stackOf[from]] - tollOf(this.field.armies[to]);
  }

  private waysOn(place: number): number {
    const others = this.field.atlas.neighbours[place];
    let ways = 0;
    for (let index = 0; index < others.length; index++) ways += this.wanted[others[index]];
    return ways;
  }

  /** Goes on from the latest conquest. Corners come first, so that none is left behind. */
  private extend(head: number): number | undefined {
    if (head === NOWHERE) return undefined;
    let best = NOWHERE;
    let fewest = Infinity;
    for (const to of this.field.atlas.neighbours[head]) {
      if (this.wanted[to] === 0 || this.leftAfter(head, to) < COMFORT) continue;
      const ways = this.waysOn(to);
      if (ways < fewest) {
        best = to;
        fewest = ways;
      }
    }
    return best === NOWHERE ? undefined : this.take(head, best);
  }

  /** Starts a new chain, from the stack that has the most to spare. */
  private branch(targets: readonly number[]): number | undefined {
    let source = NOWHERE;
    let target = NOWHERE;
    let highest = -Infinity;
    for (const to of targets) {
      if (this.wanted[to] === 0) continue;
      const ways = this.waysOn(to);
      for (const from of this.field.atlas.neighbours[to]) {
        if (this.stackOf[from] === NOWHERE || this.leftAfter(from, to) < COMFORT) continue;
        const merit = this.slack[this.stackOf[from]] - ways / 8;
        if (merit <= highest) continue;
        source = from;
        target = to;
        highest = merit;
      }
    }
    return target === NOWHERE ? undefined : this.take(source, target);
  }

  /** Reaches a target by a detour, or with armies from the hand. */
  private bridge(targets: readonly number[], credit: number): number | undefined {
    this.flood(credit);
    let best = NOWHERE;
    for (const to of targets) {
      if (this.wanted[to] === 0) continue;
      if (best === NOWHERE || this.arriving[to] > this.arriving[best]) best = to;
    }
    if (this.arriving[best] === -Infinity) return undefined;
    for (const { from, to } of this.pathTo(best)) this.take(from, to);
    return best;
  }

  private flood(credit: number): void {
    const { arriving, stackOf, via, wanted } = this;
    const { armies, size, atlas } = this.field;
    const queue: number[] = [];
    for (let place = 0; place < size; place++) {
      const isSource = stackOf[place] !== NOWHERE;
      arriving[place] = isSource ? this.slack[stackOf[place]] : -Infinity;
      if (isSource) queue.push(place);
    }
    for (let next = 0; next < queue.length; next++) {
      const from = queue[next];
      const others = atlas.neighbours[from];
      for (let index = 0; index < others.length; index++) {
        const to = others[index];
        if (stackOf[to] !== NOWHERE) continue;
        const left = arriving[from] - tollOf(armies[to]);
        if (left <= arriving[to] || left < -credit) continue;
        arriving[to] = left;
        via[to] = from;
        if (wanted[to] === 0) queue.push(to);
      }
    }
  }
}
