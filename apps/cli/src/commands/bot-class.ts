import { lineUp } from '@parlor/arena';
import {
  withoutOwnWords,
  type ExplainedFault,
  type OutsideBot,
  type Trial,
  USUAL_REPORTS_FOLDER,
} from '@parlor/arena/outside';
import { MOST_PLAYERS, type Run, type SampleGame } from '@parlor/arena/runs';
import type { Summary } from '@parlor/arena/tournament';
import { counted, folded, listed } from '@parlor/core';
import { Failure, makeFolder, WrongCall } from '@parlor/platform';
import {
  admit,
  coachReports,
  type Download,
  enrol,
  type Entrants,
  gradebookOf,
  openDownload,
  type Student,
  studentsOf,
  writeGradebook,
  reportLeftOut,
  reportResults,
} from '@parlor/tournament/class';
import type { OutputOptions } from '@parlor/tournament/stored';
import { Option } from 'commander';
import { withCoaching } from '../coaching.ts';
import { warn } from '../output.ts';

export interface ClassOptions {
  readonly bots?: string;
  readonly botReports?: string;
  readonly players?: readonly string[];
  readonly gauntlet?: readonly string[];
  readonly anonymous?: boolean;
  readonly decisions?: number;
  readonly workers?: number;
}

export const botsOption = (description: string): Option => new Option('--bots <dir-or-zip>', description);

export const anonymousOption = (): Option =>
  new Option('--anonymous', 'with --bots, show "Entry 07" for each name; the gradebook has the key');

export const botReportsOption = (): Option =>
  new Option(
    '--bot-reports <dir>',
    `with --bots, where each author's report and the gradebook go (default: ${USUAL_REPORTS_FOLDER})`,
  );

export function checkClassOptions({ bots, botReports, anonymous, decisions }: ClassOptions): void {
  if (bots === '' || botReports === '')
    throw new WrongCall('--bots and --bot-reports must each name a folder.');
  if (bots === undefined && botReports !== undefined) throw new WrongCall('--bot-reports goes with --bots.');
  if (bots === undefined && anonymous) throw new WrongCall('--anonymous goes with --bots.');
  if (bots === undefined && decisions !== undefined) throw new WrongCall('--decisions goes with --bots.');
}

/** A student's reason for being left out, fit for the projector. */
export const shownReason = ({ name, player, reason = '' }: Student): string =>
  name === player ? reason : withoutOwnWords(reason);

/** What only the teacher should look into. An anonymous run gives no names, not even those that it has made up. */
export function remarksOn(
  { passedOver }: Download,
  students: readonly Student[],
  anonymous = false,
): string[] {
  const twins = new Set(
    students.flatMap(({ name, sameAs }) => (sameAs.length > 0 ? listed([name, ...sameAs].sort()) : [])),
  );
  const documents = anonymous ? counted(passedOver.length, 'document') : listed(passedOver);
  return [
    ...(passedOver.length > 0 ? [`Passed over, as no program: ${documents}.`] : []),
    ...(anonymous && twins.size > 0
      ? ['Some entries are identical. The gradebook says which.']
      : [...twins].map((names) => `Identical entries: ${names}.`)),
  ];
}

/** The bots of `--bots` that can play. The others are told of, and their authors get their reports at once. */
export async function enterClass(
  trial: Omit<Trial, 'seed'>,
  others: readonly OutsideBot[],
  options: ClassOptions,
): Promise<Entrants | undefined> {
  checkClassOptions(options);
  const { bots: source, players = [], gauntlet, anonymous, workers } = options;
  if (source === undefined) return undefined;
  const download = await openDownload(source);
  // What is wrong with the call is refused now, and not after the check or the last game.
  const count = download.handIns.length;
  if (count > MOST_PLAYERS && gauntlet === undefined)
    throw new Failure(
      `${source} holds ${count} bots, and at most ${MOST_PLAYERS} can all meet. Add --gauntlet BOT.`,
    );
  const reports = options.botReports ?? USUAL_REPORTS_FOLDER;
  await makeFolder(reports);
  const candidates = enrol(trial.game, await download.prepare(workers), others, anonymous);
  const named = [...players, ...(gauntlet ?? [])].map((player) => ({ player }));
  lineUp(trial.game, named, { outside: [...others, ...candidates.bots] });
  // Not the run's seed: a bot must not see its dice beforehand.
  const entrants = await admit({ ...trial, seed: 0 }, candidates, { atOnce: workers });
  for (const student of entrants.students)
    if (student.reason !== undefined) warn(`${student.player} is left out. ${shownReason(student)}`);
  for (const remark of remarksOn(download, entrants.students, anonymous)) warn(remark);
  await reportLeftOut(reports, trial, entrants);
  if (entrants.bots.length === 0) throw new Failure(`No bot in ${source} can play.`);
  if (entrants.bots.length + named.length < 2)
    throw new Failure(`Only one bot in ${source} can play. Give it an opponent with --players.`);
  return entrants;
}

/** What a run keeps of its class. */
export function storedClass(
  { students, bots, leftOut }: Entrants,
  options: ClassOptions,
): OutputOptions['ofClass'] {
  const failed = leftOut.flatMap(({ name }) => students.filter((student) => student.name === name));
  return {
    entered: bots
      .map(({ name }) => name)
      .filter((name) => !options.gauntlet?.map(folded).includes(folded(name))),
    leftOut: failed.map((student) => ({ name: student.player, reason: shownReason(student) })),
    reports: options.botReports ?? USUAL_REPORTS_FOLDER,
    source: options.bots,
    decisions: options.decisions,
    students,
  };
}

/** A stored run's bots, with a class's unpacked and compiled again. `moved` is where the class now lies. */
export async function withClassAgain(
  { bots, ofClass }: OutputOptions,
  given: readonly OutsideBot[],
  { bots: moved, workers }: ClassOptions,
): Promise<OutputOptions['bots']> {
  if (ofClass?.source === undefined) {
    if (moved !== undefined)
      throw new WrongCall('This run was stored without a class to look for: leave out --bots.');
    return bots;
  }
  const source = moved ?? ofClass.source;
  const entries = await (await openDownload(source)).prepare(workers);
  return bots.map((bot) => {
    const student = studentsOf(ofClass).find(({ player }) => player === bot.name);
    if (student === undefined || given.some(({ name }) => folded(name) === folded(bot.name))) return bot;
    const command = entries.find(({ key }) => key === student.key)?.command;
    if (command?.ok) return { ...bot, ...command.value };
    const why = command
      ? shownReason({ ...student, reason: command.reason.message })
      : 'It is no longer there.';
    throw new Failure(`The run cannot go on without ${bot.name} of ${source}. ${why}`);
  });
}

/** Adds who was left out, if the run had a folder of bots. */
export const withLeftOut = (summary: Summary, { ofClass }: OutputOptions): Summary => ({
  ...summary,
  ...(ofClass && { leftOut: ofClass.leftOut.map(({ name, reason }) => ({ player: name, reason })) }),
});

interface Played {
  readonly summary: Summary;
  readonly explained: readonly ExplainedFault[];
  readonly samples: readonly SampleGame[];
}

export async function reportToClass(
  run: Run,
  { summary, explained, samples }: Played,
  { ofClass }: OutputOptions,
  { workers }: ClassOptions,
): Promise<void> {
  if (ofClass === undefined) return;
  const { reports, entered } = ofClass;
  const students = studentsOf(ofClass);
  const authors = students.filter(({ player }) => entered.includes(player));
  const gradebook = await writeGradebook(reports, gradebookOf(students, summary));
  // The coach may take minutes, so the reports are there already if it is stopped.
  await reportResults(reports, run, summary, explained, authors);
  if (summary.finished) {
    const coached = await withCoaching({ workers }, (dependencies) =>
      coachReports(run, summary, samples, authors, ofClass, dependencies),
    );
    await reportResults(reports, run, summary, explained, authors, coached);
  }
  warn(`Each author's report is in ${reports}, and the gradebook is ${gradebook}.`);
}
