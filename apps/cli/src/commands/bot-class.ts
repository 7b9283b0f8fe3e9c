import {
  type ExplainedFault,
  type OutsideBot,
  type Trial,
  USUAL_REPORTS_FOLDER,
} from '@parlor/arena/outside';
import type { Run } from '@parlor/arena/runs';
import type { Summary } from '@parlor/arena/tournament';
import { Failure, makeFolder, WrongCall } from '@parlor/platform';
import { admit, botsInFolder, type Entrants, reportLeftOut, reportResults } from '@parlor/tournament/class';
import type { OutputOptions } from '@parlor/tournament/stored';
import { Option } from 'commander';
import { warn } from '../output.ts';

export interface ClassOptions {
  readonly bots?: string;
  readonly botReports?: string;
  readonly players?: readonly string[];
  readonly workers?: number;
}

export const botsOption = (): Option =>
  new Option(
    '--bots <dir>',
    'check and enter every program in a folder, one a file or subfolder; they meet in pairs',
  );

export const botReportsOption = (): Option =>
  new Option(
    '--bot-reports <dir>',
    `with --bots, where each author's report goes (default: ${USUAL_REPORTS_FOLDER})`,
  );

/** The bots of `--bots` that can play. The others are told of, and their authors get their reports at once. */
export async function enterClass(
  trial: Omit<Trial, 'seed'>,
  others: readonly OutsideBot[],
  { bots: folder, botReports, players = [], workers }: ClassOptions,
): Promise<Entrants | undefined> {
  if (folder === '' || botReports === '')
    throw new WrongCall('--bots and --bot-reports must each name a folder.');
  if (folder === undefined && botReports !== undefined)
    throw new WrongCall('--bot-reports goes with --bots.');
  if (folder === undefined) return undefined;
  const candidates = await botsInFolder(trial.game, folder, others);
  const reports = botReports ?? USUAL_REPORTS_FOLDER;
  // A folder that cannot be made is refused now, and not after the last game.
  await makeFolder(reports);
  // Not the run's seed: a bot must not see its dice beforehand.
  const entrants = await admit({ ...trial, seed: 0 }, candidates, workers);
  for (const { name, reason } of entrants.leftOut) warn(`${name} is left out. ${reason}`);
  await reportLeftOut(reports, trial, entrants.leftOut);
  if (entrants.bots.length === 0) throw new Failure(`No bot in ${folder} can play.`);
  if (entrants.bots.length + players.length < 2)
    throw new Failure(`Only one bot in ${folder} can play. Give it an opponent with --players.`);
  return entrants;
}

/** Adds who was left out, if the run had a folder of bots. */
export const withLeftOut = (summary: Summary, { ofClass }: OutputOptions): Summary => ({
  ...summary,
  ...(ofClass && { leftOut: ofClass.leftOut.map(({ name, reason }) => ({ player: name, reason })) }),
});

export async function reportToClass(
  run: Run,
  summary: Summary,
  explained: readonly ExplainedFault[],
  { ofClass }: OutputOptions,
): Promise<void> {
  if (ofClass === undefined) return;
  await reportResults(ofClass.reports, run, summary, explained, ofClass.entered);
  warn(`Each author's report is in ${ofClass.reports}.`);
}
