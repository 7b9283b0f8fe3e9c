import { type Fault, firstFaultTeller } from '@parlor/arena/outside';
import {
  runSimulation,
  type Simulation,
  type SimulationOptions,
  type SimulationSummary,
  spellGames,
} from '@parlor/arena/simulation';
import { grouped } from '@parlor/arena/tournament';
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
  const interrupted = new AbortController();
  const interrupt = (): void => interrupted.abort();
  process.on('SIGINT', interrupt);
  try {
    onProgress({ count: 0, faults: [] });
    return await runSimulation(simulation, { ...options, signal: interrupted.signal, onProgress });
  } finally {
    process.off('SIGINT', interrupt);
    progress.end();
  }
}
