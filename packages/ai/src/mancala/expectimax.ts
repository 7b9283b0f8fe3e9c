import { range } from '@parlor/core';
import {
  type MancalaAction,
  type MancalaView,
  MOST_HOLES,
  POWER_UPS,
  type PowerUp,
} from '@parlor/core/mancala';
import { kernelMemory, startKernel } from '../tables/index.ts';
import code from './expectimax.as';
import { leadOf, shareOf, signOf } from './judge.ts';
import { SPECIAL_CHANCE } from './moves.ts';
import { rowsOf, rulesAt } from './rows.ts';

const MOST_DEPTH = 80;
/** The window opens this far below the best so far, so that a worse move's bound never ties with it. */
const BELOW_BEST = 1e-6;

// Where expectimax.as looks, and room for its deepest line.
const ROOT = 1 << 16;
const ROWS_BYTES = 32;
const MEMORY_BYTES = 2 * ROOT;
const RULES = ['arcade', 'relays', 'facing', 'always'];

interface Exports {
  begin(holes: number, rule: number, specialChance: number, budget: number): void;
  valueOf(action: number, depth: number, low: number): number;
  isSpent(): number;
  takeGuessed(): number;
}

export interface Valuation {
  /** One an action: the mover's final margin after it. */
  readonly values: readonly number[];
  readonly exact: boolean;
}

const bitsOf = (powerUps: readonly PowerUp[]): number =>
  powerUps.reduce((bits, powerUp) => bits | (1 << POWER_UPS.indexOf(powerUp)), 0);

let kernel: { readonly exports: Exports; readonly buffer: SharedArrayBuffer } | undefined;

/** This thread's kernel, set to search from that position. */
function searchFrom(view: MancalaView, budget: number): Exports {
  if (kernel === undefined) {
    const memory = kernelMemory(MEMORY_BYTES);
    const sets = range(1 << POWER_UPS.length).map((bits) => POWER_UPS.filter((_, bit) => bits & (1 << bit)));
    new Float64Array(memory.buffer).set(sets.map(shareOf));
    kernel = { exports: startKernel<Exports>(code, memory), buffer: memory.buffer };
  }
  const { exports, buffer } = kernel;
  const { own, other } = rowsOf(view);
  const rows = new Uint16Array(buffer, ROOT, 2 * MOST_HOLES).fill(0);
  rows.set(own);
  rows.set(other, MOST_HOLES);
  const powerUps = [...view.powerUps, view.inForce].map(bitsOf);
  new Int32Array(buffer, ROOT + ROWS_BYTES).set([leadOf(view), signOf(view), ...powerUps, +view.freeMove]);
  const { holes, landing } = rulesAt(view);
  const isArcade = view.mode === 'arcade';
  exports.begin(holes, RULES.indexOf(isArcade ? 'arcade' : landing), isArcade ? SPECIAL_CHANCE : 0, budget);
  exports.takeGuessed();
  return exports;
}

interface Limits {
  /** In moves tried. A depth that is not finished within it is dropped. */
  readonly budget: number;
  readonly mostDepth?: number;
  /** The value of an action that is not the best may be only a bound. */
  readonly bestOnly?: boolean;
}

/**
 * How `master` and the coach see arcade: the mover's expected margin after each action, by deepening
 * expectimax. Unlike the search of the weaker bots, it weighs luck at every move and gives true margins.
 */
export function expectimax(
  view: MancalaView,
  actions: readonly MancalaAction[],
  { budget, mostDepth = MOST_DEPTH, bestOnly = false }: Limits,
): Valuation {
  const search = searchFrom(view, budget);
  let values = actions.map(() => 0);
  let exact = false;
  for (let depth = 1; depth <= mostDepth && !exact; depth++) {
    const found = values.slice();
    let most = -Infinity;
    for (const index of [...actions.keys()].sort((one, other) => values[other] - values[one])) {
      const { hole, powerUps = [] } = actions[index];
      const action = hole - 1 + MOST_HOLES * bitsOf(powerUps);
      found[index] = search.valueOf(action, depth, bestOnly ? most - BELOW_BEST : -Infinity);
      most = Math.max(most, found[index]);
    }
    if (search.isSpent()) break;
    values = found;
    exact = !search.takeGuessed();
  }
  return { values, exact };
}
