import { getHeapStatistics } from 'node:v8';
import { grouped, type SettingValues } from '@parlor/core';
import { Failure, MEGABYTE } from '@parlor/platform';
import type { FileChance } from '../game-file.ts';
import type { FileRules } from '../rules.ts';
import { Fingerprint } from './fingerprint.ts';
import { Outcomes } from './outcomes.ts';

export interface SolverLimits {
  readonly states: number;
  /** Ways from a state to the next: one for each outcome of each choice. */
  readonly edges: number;
  /** Calls of `apply`. */
  readonly calls: number;
}

export const SOLVER_LIMITS: SolverLimits = { states: 5_000_000, edges: 100_000_000, calls: 1_000_000_000 };
/** An edge has 15 bits for its probability. */
const MOST_PROBABILITIES = 2 ** 15;
/** Past this many, states wait their turn as JSON, which is slower but smaller. */
const MOST_WAITING_OBJECTS = 20_000;
const MOST_HEAP = 500 * MEGABYTE;
const STATES_A_LOOK = 4096;

/** The state before the set-up. Its one move leads to each first state. */
export const ROOT = 0;

/** Every state of a game for two seats, by number. The lists may be longer than `count`. */
export interface Graph {
  readonly count: number;
  /** Two words of a fingerprint for each state. */
  readonly keys: Int32Array;
  /** 1 where the first seat decides, −1 for the second, 0 at the end. */
  readonly sides: Int8Array;
  /** To the first seat: 1 for a win, 0 for a draw, −1 for a loss. Only the ends' are known at first. */
  readonly values: Float64Array;
  /** A state's edges lie together, one move's after another's. */
  readonly firstEdge: Int32Array;
  readonly endEdge: Int32Array;
  readonly targets: Int32Array;
  /** Twice the edge's place in `probabilities`, plus 1 for the last edge of a move. */
  readonly weights: Uint16Array;
  readonly probabilities: Float64Array;
}

/** Its lists are made at their largest: the system gives memory only to the parts that are written. */
class Explorer implements Graph {
  count = 1;
  readonly keys: Int32Array;
  readonly sides: Int8Array;
  readonly values: Float64Array;
  readonly firstEdge: Int32Array;
  readonly endEdge: Int32Array;
  readonly targets: Int32Array;
  readonly weights: Uint16Array;
  readonly probabilities = new Float64Array(MOST_PROBABILITIES);
  private readonly probabilityPlaces = new Map<number, number>();
  /** An open-addressed hash table of states' numbers. 0 is free, since the root has no key. */
  private readonly slots: Int32Array;
  /** The latest edge to each state, by which a move's ways to one state become one edge. */
  private readonly latestEdge: Int32Array;
  private edgeCount = 0;
  private calls = 0;
  private member: 'setup' | 'apply' = 'setup';
  private moveStart = 0;
  private readonly moveProbabilities: number[] = [];
  private readonly waitingNumbers: number[] = [];
  private readonly waitingStates: unknown[] = [];
  private readonly print = new Fingerprint();
  private readonly outcomes: Outcomes;

  constructor(
    private readonly rules: FileRules,
    private readonly limits: SolverLimits,
  ) {
    const most = limits.states + 1;
    this.keys = new Int32Array(2 * most);
    this.sides = new Int8Array(most);
    this.values = new Float64Array(most);
    this.firstEdge = new Int32Array(most);
    this.endEdge = new Int32Array(most);
    this.latestEdge = new Int32Array(most);
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(1.5 * most)));
    this.targets = new Int32Array(limits.edges);
    this.weights = new Uint16Array(limits.edges);
    this.outcomes = new Outcomes(rules);
  }

  explore(settings: SettingValues, onCount: (count: number) => void): void {
    const { rules, waitingNumbers, waitingStates } = this;
    const heapBefore = getHeapStatistics().used_heap_size;
    this.sides[ROOT] = 1;
    this.addMove((chance) => rules.setup(2, settings, chance));
    this.endEdge[ROOT] = this.edgeCount;
    this.member = 'apply';
    for (let done = 1, number = waitingNumbers.pop(); number !== undefined; number = waitingNumbers.pop()) {
      const kept = waitingStates.pop();
      const spelled = waitingStates.length >= MOST_WAITING_OBJECTS;
      this.expand(number, spelled ? JSON.parse(String(kept)) : kept);
      if (++done % STATES_A_LOOK !== 0) continue;
      onCount(this.count);
      if (getHeapStatistics().used_heap_size - heapBefore > MOST_HEAP)
        throw this.tooLarge(`its states take more than the limit of ${MOST_HEAP / MEGABYTE} MB`);
    }
  }

  private expand(number: number, state: unknown): void {
    const { rules, print, keys } = this;
    const actions = rules.choices(state);
    this.firstEdge[number] = this.edgeCount;
    for (const action of actions) this.addMove((chance) => rules.apply(state, action, chance));
    this.endEdge[number] = this.edgeCount;
    // Hashing once more costs less than freezing, which is left to find the line.
    print.take(state);
    if (print.high === keys[2 * number] && print.low === keys[2 * number + 1]) return;
    rules.choices(rules.frozen('apply', state));
    for (const action of actions) this.addMove((chance) => rules.apply(state, action, chance));
    throw rules.mistake('apply', 'changes the state in place. parlor game check finds the line.');
  }

  private addMove(play: (chance: FileChance) => unknown): void {
    const { weights, moveProbabilities } = this;
    const start = (this.moveStart = this.edgeCount);
    this.outcomes.forEach(this.member, play, this.addOutcome);
    for (let edge = start; edge < this.edgeCount; edge++) {
      const probability = moveProbabilities[edge - start];
      const asBefore = edge > start && probability === moveProbabilities[edge - start - 1];
      weights[edge] = asBefore ? weights[edge - 1] : 2 * this.placeOf(probability);
    }
    weights[this.edgeCount - 1] |= 1;
  }

  private readonly addOutcome = (state: unknown, probability: number): void => {
    const { limits, moveStart } = this;
    if (++this.calls > limits.calls)
      throw this.tooLarge(`its moves can fall out in more than the limit of ${grouped(limits.calls)} ways`);
    const target = this.numberOf(state);
    const latest = this.latestEdge[target];
    if (latest >= moveStart && this.targets[latest] === target) {
      this.moveProbabilities[latest - moveStart] += probability;
      return;
    }
    if (this.edgeCount === limits.edges)
      throw this.tooLarge(`it has more than the limit of ${grouped(limits.edges)} steps between its states`);
    this.latestEdge[target] = this.edgeCount;
    this.moveProbabilities[this.edgeCount - moveStart] = probability;
    this.targets[this.edgeCount++] = target;
  };

  private placeOf(probability: number): number {
    const known = this.probabilityPlaces.get(probability);
    if (known !== undefined) return known;
    const place = this.probabilityPlaces.size;
    if (place === MOST_PROBABILITIES)
      throw this.tooLarge(`it has more than the limit of ${grouped(MOST_PROBABILITIES)} different odds`);
    this.probabilityPlaces.set(probability, place);
    this.probabilities[place] = probability;
    return place;
  }

  /** A state that is new gets the next number, and waits to be expanded. */
  private numberOf(state: unknown): number {
    const { rules, print, slots, keys, waitingStates } = this;
    if (!print.take(state)) {
      rules.checked(this.member, state);
      throw rules.mistake(this.member, 'gave what is no JSON.');
    }
    const { high, low } = print;
    const mask = slots.length - 1;
    let slot = high & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const known = slots[slot];
      if (keys[2 * known] === high && keys[2 * known + 1] === low) return known;
    }
    if (this.count > this.limits.states)
      throw this.tooLarge(`it has more than the limit of ${grouped(this.limits.states)} states`);
    const number = (slots[slot] = this.count++);
    keys[2 * number] = high;
    keys[2 * number + 1] = low;
    const actor = rules.actor(state, 2);
    if (actor === undefined) {
      const [first, second] = rules.scores(state, 2);
      this.values[number] = Math.sign(first - second);
    } else {
      this.sides[number] = actor === 0 ? 1 : -1;
      this.waitingNumbers.push(number);
      waitingStates.push(waitingStates.length >= MOST_WAITING_OBJECTS ? JSON.stringify(state) : state);
    }
    return number;
  }

  private tooLarge(why: string): Failure {
    const advice = 'Try smaller settings, and keep out of the state what play does not depend on.';
    return new Failure(`${this.rules.origin.path} is too large to solve: ${why}. ${advice}`);
  }
}

/** Finds every state that two seats can reach. `onCount` hears now and then how many there are so far. */
export function explore(
  rules: FileRules,
  settings: SettingValues,
  onCount: (count: number) => void,
  limits = SOLVER_LIMITS,
): Graph {
  const explorer = new Explorer(rules, limits);
  explorer.explore(settings, onCount);
  return explorer;
}
