import type { SettingValues } from '@parlor/core';
import type { Task } from '@parlor/platform';
import type { GameCode } from '../game-file.ts';
import { evaluate } from '../module.ts';
import { FileRules } from '../rules.ts';
import { explore, SOLVER_LIMITS } from './graph.ts';
import { Solution } from './solution.ts';
import { findValues } from './values.ts';

/** Of the work. */
const EXPLORING = 0.75;

interface SolveRequest {
  readonly rules: FileRules;
  /** A thread makes its own rules of this. */
  readonly code: GameCode | undefined;
  readonly settings: SettingValues;
  /** In shared memory: how much is done, from 0 to 1. */
  readonly done: Float64Array;
}

export const solveTask: Task<SolveRequest, Float64Array> = {
  name: 'file:solve',
  run: ({ rules, settings, done }) => {
    // Nobody knows how many states are to come, so the bar slows as it goes.
    const graph = explore(rules, settings, (count) => {
      done[0] = EXPLORING * Math.sqrt(count / SOLVER_LIMITS.states);
    });
    const distances = findValues(graph, (count) => {
      done[0] = EXPLORING + ((1 - EXPLORING) * count) / graph.count;
    });
    return Solution.of(graph, distances).table;
  },
  encode: (request) => ({ ...request, rules: undefined }),
  decode: (sent: SolveRequest & { readonly code: GameCode }) => {
    const { exported, origin } = evaluate(sent.code);
    return Promise.resolve({ ...sent, rules: new FileRules(exported, origin) });
  },
};
