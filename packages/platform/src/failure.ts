import { getSystemErrorMap } from 'node:util';

/** The work failed for a reason that is no bug. The message is one line: what, where, how to mend it. */
export class Failure extends Error {}

/** The call itself was wrong: an unknown name, a number out of range. */
export class WrongCall extends Failure {}

/** Explains an error of the operating system as a `Failure`. Any other error is returned as it is. */
export function systemFailure(error: unknown, doing: string): unknown {
  if (!(error instanceof Error && 'errno' in error && typeof error.errno === 'number')) return error;
  const cause = getSystemErrorMap().get(error.errno)?.[1] ?? error.message;
  return new Failure(`Cannot ${doing}: ${cause}.`, { cause: error });
}
