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
): Promise<SimulationSummary> {
  const progress = startProgress();
  const onProgress = ({ count }: { readonly count: number }): void =>
    progress.update(count / simulation.count, `${grouped(count)} of ${spellGames(simulation.count)}`);
  const interrupted = new AbortController();
  const interrupt = (): void => interrupted.abort();
  process.on('SIGINT', interrupt);
  try {
    onProgress({ count: 0 });
    return await runSimulation(simulation, { ...options, signal: interrupted.signal, onProgress });
  } finally {
    process.off('SIGINT', interrupt);
    progress.end();
  }
}
