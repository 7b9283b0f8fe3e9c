import { bestBy, range } from '@parlor/core';
import { tollOf } from './battles.ts';
import type { Field } from './field.ts';

/** Places, of which the one with the highest key comes out first. A key must not change while its place is in. */
class Heap {
  size = 0;
  private readonly places: Int32Array;

  constructor(private readonly keys: Float64Array) {
    this.places = new Int32Array(keys.length);
  }

  push(place: number): void {
    const { places, keys } = this;
    let slot = this.size++;
    while (slot > 0) {
      const parent = (slot - 1) >> 1;
      if (keys[places[parent]] >= keys[place]) break;
      places[slot] = places[parent];
      slot = parent;
    }
    places[slot] = place;
  }

  pop(): number {
    const { places, keys } = this;
    const top = places[0];
    const last = places[--this.size];
    let slot = 0;
    for (let child = 1; child < this.size; child = 2 * slot + 1) {
      if (child + 1 < this.size && keys[places[child + 1]] > keys[places[child]]) child++;
      if (keys[places[child]] <= keys[last]) break;
      places[slot] = places[child];
      slot = child;
    }
    places[slot] = last;
    return top;
  }
}

/** One territory to take, and from where. */
export interface Assault {
  readonly from: number;
  readonly to: number;
}

const NOWHERE = -1;

/** A chain goes on while it has this many armies more than the next conquest uses up. */
const COMFORT = 1;

/** More than sums of tolls can differ by for their order. */
const ROUNDING = 1e-6;

/** In armies: how much a sweep shuns a conquest that leaves its stack with little. */
const STRAIN = 8;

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
  private readonly heap: Heap;
  /** The places that routes may start from and pass through. */
  private area: readonly number[];

  constructor(private readonly field: Field) {
    this.stackOf = new Int32Array(field.size);
    this.slack = new Float64Array(field.size);
    this.wanted = new Uint8Array(field.size);
    this.arriving = new Float64Array(field.size);
    this.via = new Int32Array(field.size);
    this.heap = new Heap(this.arriving);
    this.area = range(field.size);
  }

  /** Keeps `cover` to these places from now on, so that its cost does not grow with the map. */
  confine(places: readonly number[]): void {
    for (const place of this.area) {
      this.stackOf[place] = NOWHERE;
      this.wanted[place] = 0;
      // A flood never enters a place that it seems to have reached.
      this.arriving[place] = Infinity;
    }
    this.area = places;
  }

  /** The route over all the targets, if the armies on the map and `inHand` more could about manage it. */
  cover(targets: readonly number[], inHand: number): Assault[] | undefined {
    this.clear();
    for (const target of targets) this.wanted[target] = 1;
    let credit = inHand + COMFORT;
    let head = NOWHERE;
    for (let left = targets.length; left > 0; left--) {
      head =
        this.extend(head, COMFORT) ??
        this.branch(targets) ??
        this.extend(head, -credit) ??
        this.bridge(credit) ??
        NOWHERE;
      if (head === NOWHERE) return undefined;
      const stack = this.stackOf[head];
      credit += Math.min(0, this.slack[stack]);
      this.slack[stack] = Math.max(0, this.slack[stack]);
    }
    return this.assaults;
  }

  /** A route over any `count` territories, the weakest first. `inHand` goes to the strongest stack on a front. */
  sweep(count: number, inHand: number, garrison: number): Assault[] | undefined {
    const { stackOf, slack, wanted } = this;
    const { armies, size, atlas } = this.field;
    this.clear();
    for (let place = 0; place < size; place++) wanted[place] = Number(stackOf[place] === NOWHERE);
    const bases = range(size).filter((place) => wanted[place] === 0 && this.waysOn(place) > 0);
    if (bases.length === 0) return undefined;
    for (const base of bases) slack[base] -= garrison - 1;
    slack[bestBy(bases, (place) => armies[place])] += inHand;
    for (let head = NOWHERE; this.assaults.length < count; bases.push(head)) {
      let [source, target, highest] = [NOWHERE, NOWHERE, -Infinity];
      for (const from of bases) {
        if (slack[stackOf[from]] < garrison) continue;
        for (const to of atlas.neighbours[from]) {
          if (wanted[to] === 0) continue;
          const left = this.leftAfter(from, to) - (garrison - 1);
          if (left < -COMFORT) continue;
          const merit =
            Number(from === head) +
            Math.min(2, this.waysOn(to)) / 4 -
            tollOf(armies[to]) -
            STRAIN / (2 + left);
          if (merit > highest) [source, target, highest] = [from, to, merit];
        }
      }
      if (target === NOWHERE) return undefined;
      head = this.take(source, target);
      slack[stackOf[head]] -= garrison - 1;
    }
    return this.assaults;
  }

  /** By continent: false where `cover` is sure to fail, since some part of it is beyond every stack's reach. */
  continentsInReach(inHand: number): boolean[] {
    this.explore(inHand + COMFORT + ROUNDING);
    return this.field.atlas.members.map((places) =>
      places.every((place) => this.arriving[place] > -Infinity),
    );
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
    const { area, stackOf, slack, wanted } = this;
    const { owner, armies, mover } = this.field;
    this.assaults = [];
    for (let index = 0; index < area.length; index++) {
      const place = area[index];
      stackOf[place] = owner[place] === mover ? place : NOWHERE;
      slack[place] = armies[place] - 1;
      wanted[place] = 0;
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

  /** Goes on from the latest conquest, if that leaves `least` armies. Corners come first, so that none is left behind. */
  private extend(head: number, least: number): number | undefined {
    if (head === NOWHERE) return undefined;
    let best = NOWHERE;
    let fewest = Infinity;
    for (const to of this.field.atlas.neighbours[head]) {
      if (this.wanted[to] === 0 || this.leftAfter(head, to) < least) continue;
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
      const others = this.field.atlas.entrances[to];
      for (let index = 0; index < others.length; index++) {
        const from = others[index];
        if (this.stackOf[from] === NOWHERE || this.leftAfter(from, to) < COMFORT) continue;
        const merit = this.slack[this.stackOf[from]] - this.waysOn(to) / 8;
        if (merit <= highest) continue;
        source = from;
        target = to;
        highest = merit;
      }
    }
    return target === NOWHERE ? undefined : this.take(source, target);
  }

  /** Reaches a target by a detour, or with armies from the hand. */
  private bridge(credit: number): number | undefined {
    const target = this.flood(credit);
    if (target !== undefined) for (const { from, to } of this.pathTo(target)) this.take(from, to);
    return target;
  }

  /** Dijkstra's search from every stack at once, the strongest first. It stops at the first target that it meets. */
  private flood(credit: number): number | undefined {
    const { area, arriving, stackOf, via, heap } = this;
    const { armies, atlas } = this.field;
    const least = tollOf(1) - credit;
    heap.size = 0;
    for (let index = 0; index < area.length; index++) {
      const place = area[index];
      arriving[place] = stackOf[place] === NOWHERE ? -Infinity : this.slack[stackOf[place]];
      if (arriving[place] >= least) heap.push(place);
    }
    while (heap.size > 0) {
      const from = heap.pop();
      if (this.wanted[from] === 1) return from;
      const others = atlas.neighbours[from];
      for (let index = 0; index < others.length; index++) {
        const to = others[index];
        if (arriving[to] > -Infinity) continue;
        const left = arriving[from] - tollOf(armies[to]);
        if (left < -credit) continue;
        arriving[to] = left;
        via[to] = from;
        heap.push(to);
      }
    }
    return undefined;
  }
}
