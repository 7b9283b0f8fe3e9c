import { fileURLToPath } from 'node:url';
import { run } from '../../support/measure.ts';

/** One line of the table. Its ratio is `ours` over `baseline`. */
export interface Line {
  readonly work: string;
  readonly unit: string;
  readonly ours: number;
  readonly against: string;
  /** Undefined if the baseline is not to be had. */
  readonly baseline: number | undefined;
  readonly remark?: string;
}

/** Runs one of the programs of `bench/speed` in a process of its own, and gives the JSON that it prints. */
export function probe(name: string, ...args: string[]): unknown {
  const program = fileURLToPath(new URL(`${name}.js`, import.meta.url));
  return JSON.parse(run([process.execPath, program, ...args]).stdout);
}
