import { type Fault, firstFaultTeller } from '@parlor/arena/outside';
import {
  runSimulation,
  type Simulation,
  type SimulationOptions,
  type SimulationSummary,
  spellGames,
} from '@parlor/arena/simulation';
import { grouped } from '@parlor/core';
import { interruptible } from '../interruptible.ts';
import { startProgress } from '../progress.ts';

/** Plays a simulation with no screen, and shows its progress. Ctrl-C gives the summary so far. */
export async function hostSimulation(
  simulation: Simulation,
  options: Omit<SimulationOptions, 'signal' | 'onProgress'>,
  warn?: (message: string) => void,
): Promise<SimulationSummary> {
  const progress = startProgress();
  const tellFaults = firstFaultTeller((message) => {
    progress.end();
    warn?.(message);
  });
  const onProgress = ({ count, faults }: { count: number; faults: readonly Fault[] }): void => {
    tellFaults(faults);
    progress.update(count / simulation.count, `${grouped(count)} of ${spellGames(simulation.count)}`);
  };
  try {
    onProgress({ count: 0, faults: [] });
    return await interruptible((signal) => runSimulation(simulation, { ...options, signal, onProgress }));
  } finally {
    progress.end();
  }
}
