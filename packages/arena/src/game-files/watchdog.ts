// Stops a game file's code that never returns, wherever it runs: at a table, on a thread, in the solver.
import { getHeapStatistics } from 'node:v8';
import { Script } from 'node:vm';
import { MEGABYTE } from '@parlor/platform';
import { BrokenRule } from './mistake.ts';
import { isObject } from './values.ts';

export const RULE_SECONDS = 5;
export const BOT_SECONDS = 20;
const MOST_HEAP = 400 * MEGABYTE;
const ROUNDS_A_LOOK = 1024;
/** A longer gap between two looks is the machine's sleep, not the loop's work. */
const LONGEST_GAP_MS = 1000;

/** The call that is running. There is one a thread, since a game file's functions are synchronous. */
const call = { seconds: RULE_SECONDS, rounds: 0, spentMs: 0, lookedAt: 0, heapBefore: 0 };

export class EndlessLoop extends BrokenRule {}

export function startCall(seconds: number): void {
  call.seconds = seconds;
  call.rounds = 0;
}

function look(): void {
  const [now, heap] = [performance.now(), getHeapStatistics().used_heap_size];
  if (call.rounds === ROUNDS_A_LOOK) Object.assign(call, { spentMs: 0, lookedAt: now, heapBefore: heap });
  call.spentMs += Math.min(now - call.lookedAt, LONGEST_GAP_MS);
  call.lookedAt = now;
  if (call.spentMs > call.seconds * 1000)
    throw new EndlessLoop(`was still in this loop after ${call.seconds} seconds. Does it never end?`);
  if (heap - call.heapBefore > MOST_HEAP)
    throw new EndlessLoop(`has taken ${MOST_HEAP / MEGABYTE} MB in this loop. Does it never end?`);
}

/** Each loop of a game file calls this as it goes round, so the error that it throws has the loop's line. */
export function onLoop(): void {
  if (++call.rounds % ROUNDS_A_LOOK === 0) look();
}

const CALL = new Script('work()');

/**
 * For code that hangs outside any loop, as a regular expression can. Returns whether the work ended in time.
 * It costs a millisecond, which is too much for each call.
 */
export function endsWithin(seconds: number, work: () => void): boolean {
  try {
    CALL.runInNewContext({ work }, { timeout: seconds * 1000, displayErrors: false });
    return true;
  } catch (error) {
    if (isObject(error) && error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false;
    throw error;
  }
}
