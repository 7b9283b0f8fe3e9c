import { join } from 'node:path';
import { lineUp, required } from '@parlor/arena';
import { planRun, poolExecutor } from '@parlor/arena/runs';
import { runSimulation, runTournament } from '@parlor/arena/runs/testing';
import { GAMES } from '@parlor/arena/testing';
import { inlinePool } from '@parlor/platform';
import { scratchFolder } from '@parlor/platform/testing';
import { simulationSubject } from '../../simulation/index.ts';
import { tournamentSubject, withReports } from '../index.ts';

export const FORMULA = '=1+1';
export const SCRIPT = '<script>alert(1)</script>';

export { simulationOf } from '@parlor/arena/runs/testing';

export const reportSimulation = (simulation, files, options = {}) =>
  withReports(files, simulationSubject(simulation), (onGames) =>
    runSimulation(simulation, { onGames, ...options }),
  );

export async function simulationReport(extension, simulation) {
  const file = join(scratchFolder(), `out.${extension}`);
  return { file, summary: await reportSimulation(simulation, [file]) };
}

/** Risk, with a bot and a map of each awkward name. */
export async function tournamentReport(extension, changes = {}, additions = {}) {
  const board = GAMES.risk.maps.builtIn.get('world')();
  const entries = [
    { player: 'aggressive', name: FORMULA },
    { player: 'random', name: SCRIPT },
    { player: 'benevolent' },
  ];
  const run = required(
    planRun({
      ...{ game: GAMES.risk, settings: GAMES.risk.settings.defaults, gamesEach: 6, maxTurns: 8, seed: 1 },
      players: lineUp(GAMES.risk, entries),
      maps: [FORMULA, SCRIPT].map((name) => ({ name, board })),
      ...changes,
    }),
  );
  const file = join(scratchFolder(), `out.${extension}`);
  const play = async (onGames) => ({
    ...(await runTournament(run, { executor: poolExecutor(inlinePool), onGames })),
    ...additions,
  });
  return { file, summary: await withReports([file], tournamentSubject(run), play) };
}
