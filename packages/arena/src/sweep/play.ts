import type { OnProgress, SolverCache } from '@parlor/ai';
import { type SettingValues, sum } from '@parlor/core';
import { Failure } from '@parlor/platform';
import { tablesFor } from '../lineup.ts';
import { isSimulation, playRuns, type RunListeners, type RunOptions, type RunToPlay } from '../runs/index.ts';
import { type SimulationSummary, SimulationTally } from '../simulation/index.ts';
import { remedyFor, type Standing, type Summary, TournamentTally } from '../tournament/index.ts';
import { compareCells, imbalanceOf, isTableCell } from './comparison.ts';
import { accepted, fixedSettings, isRefused, type RefusedCell, whyAllRefused } from './grid.ts';
import type { PlannedCell, Sweep } from './plan.ts';
import type { PlayedCell, SoloCell, SweepSummary, TableCell } from './summary.ts';

type RunSummary = Summary | SimulationSummary;

function soloCell(values: SettingValues, summary: SimulationSummary): SoloCell {
  const { count: games, turns, score, unfinished, forfeited: forfeits } = summary;
  return {
    ...{ values, seats: 1, games, turns, meanScore: score.mean, meanScoreInterval: score.meanInterval },
    ...{ draws: 0, cutOff: unfinished - forfeits, forfeits },
  };
}

function unrated(standing: Standing): TableCell['standings'][number] {
  const { player, games, wins, draws, losses, faults, share, shareInterval } = standing;
  const { meanScore, margin, marginInterval } = standing;
  return {
    player,
    games,
    wins,
    draws,
    losses,
    faults,
    share,
    shareInterval,
    meanScore,
    margin,
    marginInterval,
  };
}

function tableCell(values: SettingValues, summary: Summary): TableCell {
  const { seats, games, bySeat, turns, draws, cutOff, distinctGames, repeatedGames, standings } = summary;
  const scores = sum(standings.map((row) => row.meanScore * row.games));
  return {
    ...{ values, seats, games, bySeat, ...imbalanceOf(bySeat), turns, draws, cutOff },
    forfeits: sum(standings.map(({ faults }) => faults)),
    ...{ distinctGames, repeatedGames, meanScore: scores / Math.max(1, games * seats) },
    standings: standings.map(unrated),
  };
}

const cellOf = (values: SettingValues, summary: RunSummary): PlayedCell =>
  'bySeat' in summary ? tableCell(values, summary) : soloCell(values, summary);

const tallyOf = ({ run }: PlannedCell): RunToPlay<unknown, RunSummary>['tally'] =>
  isSimulation(run) ? new SimulationTally(run) : new TournamentTally(run, { brief: true });

/** Has every table that the bots play from computed. A cell whose table is out of reach is refused. */
export async function withTablesReady(
  sweep: Sweep,
  cache: SolverCache,
  onProgress?: OnProgress,
): Promise<Sweep> {
  const cells: Sweep['cells'][number][] = [];
  for (const cell of sweep.cells) {
    try {
      if (!isRefused(cell))
        await cache.load(tablesFor(sweep.game, cell.run.settings, cell.run.players), onProgress);
      cells.push(cell);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      cells.push({ values: cell.values, refused: error.message });
    }
  }
  const refusal = whyAllRefused(cells);
  if (refusal !== undefined) throw new Failure(refusal);
  return { ...sweep, cells };
}

export interface SweepOptions extends Pick<RunOptions<unknown, unknown>, 'executor' | 'signal'> {
  /** Those of the cell at that place in the sweep, from 0. */
  readonly listenersOf?: (cell: PlannedCell, place: number) => RunListeners<unknown, RunSummary>;
}

/** Only the cells under way have a tally, so a sweep needs little more memory than one run. */
export async function playSweep(
  sweep: Sweep,
  { listenersOf, ...options }: SweepOptions,
): Promise<SweepSummary> {
  const ended = new Map<PlannedCell, PlayedCell>();
  const underway = new Map<PlannedCell, ReturnType<typeof tallyOf>>();
  function* runs(): Generator<RunToPlay<unknown, RunSummary>> {
    for (const [place, cell] of sweep.cells.entries()) {
      if (isRefused(cell)) continue;
      const tally = tallyOf(cell);
      underway.set(cell, tally);
      const onEnd = (): void => {
        ended.set(cell, cellOf(cell.values, tally.summary()));
        underway.delete(cell);
      };
      yield { ...listenersOf?.(cell, place), run: cell.run, tally, onEnd };
    }
  }
  await playRuns(runs(), options);

  const resultOf = (cell: PlannedCell): PlayedCell =>
    ended.get(cell) ?? cellOf(cell.values, (underway.get(cell) ?? tallyOf(cell)).summary());
  const cells = sweep.cells.map((cell): PlayedCell | RefusedCell =>
    isRefused(cell) ? cell : resultOf(cell),
  );
  const [planned, played] = [accepted(sweep.cells), accepted(cells)];
  const repeating = planned.find((_, place) => isTableCell(played[place]) && played[place].repeatedGames > 0);
  const { id, game, seed, axes, players, gamesEach, maxTurns } = sweep;
  return {
    ...{ id, game: game.name, seed, varied: axes.map(({ key }) => key), settings: fixedSettings(sweep) },
    ...{ players: players.map(({ name }) => name), gamesEach, maxTurns },
    ...{ games: sum(played.map(({ games }) => games)), finished: ended.size === planned.length },
    ...compareCells(game, played, repeating ? remedyFor(repeating.run) : ''),
    cells,
  };
}
