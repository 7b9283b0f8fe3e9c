import assert from 'node:assert/strict';
import type { GameTypes, Random, Viewer } from '../../index.ts';

/** What the shared checks must be told about one game. */
export interface GameProperties<T extends GameTypes> {
  /** Asserts what holds across any step: nothing is made or lost that should be conserved. */
  conserved(before: T['state'], after: T['state'], events: readonly T['event'][]): void;
  /** A well-formed action that may or may not be legal, in the form in which choices spell it. */
  tryAction(state: T['state'], random: Random): T['action'];
  /** The state with all that the viewer may not know changed. Left out by games with no secrets. */
  otherSecrets?(state: T['state'], viewer: Viewer, random: Random): T['state'];
  /** Asserts that an event, as the viewer sees it, tells no secret. */
  eventKeepsSecrets?(event: T['event'], viewer: Viewer): void;
}

/** As `assert.deepEqual` for flat lists, at a small part of its cost. */
export function assertSameItems(actual: readonly unknown[], expected: readonly unknown[]): void {
  const same = actual.length === expected.length && actual.every((item, index) => item === expected[index]);
  if (!same) assert.deepEqual(actual, expected);
}
