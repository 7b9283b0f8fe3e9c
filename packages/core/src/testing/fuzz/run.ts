import { printable, Purpose, type Random, type Result, Stream } from '../../index.ts';

const LONGEST_REFUSAL = 600;
const MOST_FAULTS_KEPT = 10;

/** One input for a parser. */
export interface Attempt {
  readonly input: string;
  /** Refuses the input, or gives a function that puts it to use and throws if it is of none. */
  readonly read: () => Result<() => void>;
}

export interface FuzzTarget {
  /** One accepted input in so many is put to use. */
  readonly usedOneIn: number;
  readonly attempt: (random: Random) => Attempt;
}

interface FuzzReport {
  accepted: number;
  used: number;
  faultCount: number;
  /** The first of each wording. */
  readonly faults: { index: number; input: string; fault: string }[];
  slowestMs: number;
}

export function demand(holds: boolean, fault: string): asserts holds {
  if (!holds) throw new Error(fault);
}

export const demandOneLine = (reason: string): void =>
  demand(
    reason !== '' && reason.length <= LONGEST_REFUSAL && printable(reason) === reason,
    `A reason is not one plain line: ${JSON.stringify(reason.slice(0, LONGEST_REFUSAL))}`,
  );

function processorMs(work: () => unknown): number {
  const began = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(began);
  return (user + system) / 1000;
}

/** Each input follows from its index alone. */
export function fuzz({ attempt, usedOneIn }: FuzzTarget, count: number): FuzzReport {
  const report: FuzzReport = { accepted: 0, used: 0, faultCount: 0, faults: [], slowestMs: 0 };
  for (let index = 0; index < count; index++) {
    const { input, read } = attempt(new Stream(1, Purpose.deal, 0, index));
    try {
      const began = performance.now();
      const result = read();
      const ms = performance.now() - began;
      // Timed again, so that a pause of the machine or the collector doesn't count against the input.
      if (ms > report.slowestMs)
        report.slowestMs = Math.max(report.slowestMs, Math.min(ms, processorMs(read), processorMs(read)));
      if (!result.ok) demandOneLine(result.reason);
      else if (report.accepted++ % usedOneIn === 0) {
        result.value();
        report.used++;
      }
    } catch (error) {
      const fault = String(error);
      report.faultCount++;
      if (report.faults.length < MOST_FAULTS_KEPT && report.faults.every((known) => known.fault !== fault))
        report.faults.push({ index, input, fault });
    }
  }
  return report;
}
