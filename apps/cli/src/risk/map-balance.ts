import { lineUp, loadGame, required, seedOrTime } from '@parlor/arena';
import { loadMap } from '@parlor/arena/maps';
import { BalanceTally } from '@parlor/arena/risk';
import { planRun, poolExecutor } from '@parlor/arena/runs';
import { range } from '@parlor/core';
import { riskMaps } from '@parlor/core/risk';
import { userFolders } from '@parlor/platform';
import { hostRun } from '@parlor/tournament';
import { withReports } from '@parlor/tournament/reports';
import { balanceSubject, balanceText } from '@parlor/tournament/risk';
import type { Command } from 'commander';
import { settingsFor } from '../game-options.ts';
import { INTERRUPTED, print, printJson, warn } from '../output.ts';
import { warnOfUnwritten } from '../reports.ts';
import { loadWithRules } from '../rules.ts';
import { withThreads } from '../threads.ts';

const USUAL_SEATS = 4;

export interface BalanceOptions {
  readonly seats?: number;
  readonly games: number;
  readonly set?: readonly string[];
  readonly maxTurns?: number;
  readonly seed?: number;
  readonly workers?: number;
  readonly report?: readonly string[];
  readonly json?: boolean;
}

export async function judgeBalance(
  nameOrFile: string,
  options: BalanceOptions,
  command: Command,
): Promise<void> {
  const game = await loadWithRules(command, 'risk', loadGame);
  const settings = settingsFor(game, options.set);
  const map = await loadMap(riskMaps, nameOrFile, userFolders().maps);
  const { seats = Math.min(USUAL_SEATS, map.territories.length), report: reports = [] } = options;
  const run = required(
    planRun({
      game,
      settings,
      players: lineUp(
        game,
        range(seats).map(() => ({ player: 'hard' })),
      ),
      maps: [{ name: map.name, board: map }],
      gamesEach: options.games,
      maxTurns: options.maxTurns,
      seed: seedOrTime(options.seed),
      // Copies of one bot would play the same game in every rotation of a seed.
      independent: true,
      gauged: true,
    }),
  );
  const balance = await withReports(reports, balanceSubject(run, map, nameOrFile), (onGames) =>
    withThreads(options.workers, (pool) =>
      hostRun(run, new BalanceTally(run, map), { executor: poolExecutor(pool), onGames, warn }),
    ),
  );
  if (options.json) printJson(balance);
  else print(balanceText(game, balance));
  if (balance.finished) return;
  warnOfUnwritten(reports);
  process.exitCode = INTERRUPTED;
}
