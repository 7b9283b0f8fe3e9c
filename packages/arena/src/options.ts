import type { Result } from '@parlor/core';
import { WrongCall } from '@parlor/platform';

/** The value of something that the user asked for, or a `WrongCall` with the reason against it. */
export function required<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new WrongCall(result.reason);
  return result.value;
}

/** A seed of 0, or none, takes the time. */
export const seedOrTime = (seed?: number): number => seed || Date.now();
