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

const OUT_OF_MEMORY =
  /Array buffer allocation failed|could not allocate memory|Out of memory|reaching memory limit/i;

/** The `Failure` that an error is, or stands for: the system can refuse anything, anywhere. Undefined for a bug. */
export function asFailure(error: unknown): Failure | undefined {
  if (error instanceof Failure) return error;
  if (!(error instanceof Error)) return undefined;
  const { code, syscall, path }: NodeJS.ErrnoException = error;
  const failure = (message: string): Failure => new Failure(message, { cause: error });
  if (syscall === 'uv_cwd') return failure('The working folder no longer exists. Change to another.');
  if (code === 'EMFILE') return failure('Too many files are open. Raise ulimit -n, or use fewer --workers.');
  if (code === 'ERR_WORKER_INIT_FAILED')
    return failure(`Cannot start a thread. Use fewer --workers. (${error.message})`);
  if (OUT_OF_MEMORY.test(error.message))
    return failure('There is not enough memory. Close other programs, or use fewer --workers.');
  const explained = syscall && systemFailure(error, path === undefined ? syscall : `${syscall} ${path}`);
  return explained instanceof Failure ? explained : undefined;
}
