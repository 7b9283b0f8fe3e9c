import { listGames } from '@parlor/arena';
import { counted, percent, printable } from '@parlor/core';
import { ownProfile, usingDatabase } from '@parlor/persistence';
import { userFolders } from '@parlor/platform';
import { inColumns } from '@parlor/platform/width';
import type { CostChart, ShownProgress } from '@parlor/table/api';
import { barRows, progressReport, Reviewer } from '@parlor/table/progress';
import { startProgress } from '@parlor/tournament';
import type { Command } from 'commander';
import { addHelp, type GameFileOptions, gameFileOption, givenGames } from '../game-options.ts';
import { jsonOption } from '../options.ts';
import { print, printJson, reportError } from '../output.ts';
import { newPool } from '../threads.ts';
import { actingAs, asOption } from './users-passwords.ts';

const CHART = { width: 60, height: 5 };

interface ProgressOptions extends GameFileOptions {
  readonly as: string;
  readonly json?: boolean;
}

function chartLines(chart: CostChart): string[] {
  const { width, height } = CHART;
  const tick = (row: number): string => (row === 0 ? chart.top.text : row === height - 1 ? '0' : '');
  return [
    `${chart.title}, in the last ${counted(Math.min(width, chart.values.length), 'game')}. Lower is better.`,
    ...barRows(chart, width, height).map((bars, row) =>
      `  ${tick(row).padStart(chart.top.text.length)} │${bars}`.trimEnd(),
    ),
  ];
}

function gameLines({ title, facts, chart, bests, slips }: ShownProgress): string[] {
  const rows = [
    ...facts.map(({ label, text }) => [label, text]),
    ...bests.map(({ label, text, rules }) => [label, printable(rules ? `${text} (${rules})` : text)]),
  ];
  return [
    printable(title),
    ...inColumns(rows, ['left', 'left']).map((row) => `  ${row}`),
    ...(chart ? chartLines(chart) : []),
    ...(slips.length > 0 ? ['Where the cost came from:'] : []),
    ...slips.map(
      ({ kind, moves, share }) => `${percent(share).padStart(6)}  ${kind} (${counted(moves, 'move')})`,
    ),
  ];
}

async function showProgress(options: ProgressOptions): Promise<void> {
  const folders = userFolders();
  const games = await listGames(await givenGames(options));
  const { username, report } = await usingDatabase(folders.data, async (database) => {
    const who = await actingAs(database, options.as);
    const reviewer = new Reviewer({
      database,
      games,
      pool: newPool(),
      cacheFolder: folders.cache,
      onError: reportError,
    });
    const progress = startProgress();
    try {
      await reviewer.catchUp((title, share) => progress.update(share, title));
    } finally {
      progress.end();
      await reviewer.close();
    }
    return { username: ownProfile(database, who).username, report: progressReport(database, who, games) };
  });
  if (options.json)
    return printJson({
      username,
      games: report.games.map((game) => ({ ...game, facts: undefined, chart: undefined })),
    });
  if (report.games.length === 0) return print([`${printable(username)} has not finished a game yet.`]);
  print(report.games.flatMap((game) => ['', ...gameLines(game)]).slice(1));
}

export function defineProgressCommand(command: Command): void {
  command
    .description(
      "Show a profile's cost a decision over time, its luck, its personal bests and its costliest kinds of mistake. Games that wait for the coach are reviewed first.",
    )
    .addOption(asOption().makeOptionMandatory())
    .addOption(gameFileOption('a game file that was played; may be repeated'))
    .addOption(jsonOption())
    .action(showProgress);
  addHelp(command, ['parlor progress --as ada', 'parlor progress --as ada --json']);
}
