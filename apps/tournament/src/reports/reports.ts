import { constants } from 'node:os';
import { extname, resolve } from 'node:path';
import { didYouMean, grouped, listed, quoted } from '@parlor/core';
import { WrongCall } from '@parlor/platform';
import { Draft } from './draft.ts';
import type { StartWriter, Subject, Writer } from './subject.ts';

interface Format {
  /** With those above the first game. */
  readonly mostRows?: number;
  /** Its libraries are large, and loaded only when needed. */
  readonly load: () => Promise<StartWriter>;
}

const FORMATS = new Map<string, Format>([
  ['.html', { load: async () => (await import('./html.ts')).startHtml }],
  ['.xlsx', { mostRows: 2 ** 20, load: async () => (await import('./workbook.ts')).startWorkbook }],
  ['.csv', { load: async () => (await import('./csv.ts')).startCsv }],
  ['.json', { load: async () => (await import('./json.ts')).startJson }],
]);

export const REPORT_EXTENSIONS: readonly string[] = [...FORMATS.keys()];

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function formatOf<Row, Summary extends object>(
  file: string,
  { rowCount, workbook }: Subject<Row, Summary>,
): Format {
  const extension = extname(file).toLowerCase();
  const format = FORMATS.get(extension);
  if (format === undefined) {
    const guess = extension && didYouMean(extension, REPORT_EXTENSIONS);
    throw new WrongCall(`The report ${quoted(file)} must end in ${listed(REPORT_EXTENSIONS, 'or')}.${guess}`);
  }
  const room = (format.mostRows ?? Infinity) - workbook.preface.length - 1;
  if (rowCount <= room) return format;
  throw new WrongCall(
    `A sheet of ${quoted(file)} holds at most ${grouped(room)} games, not ${grouped(rowCount)}. Use a CSV report (.csv), which has no limit.`,
  );
}

/** Has the drafts discarded however the process ends. Returns the function that discards them now. */
function guard(drafts: readonly Draft[]): () => void {
  // A signal that nobody handles would end the process with no exit event.
  const exit = (signal: NodeJS.Signals): void => {
    if (process.listenerCount(signal) === 1) process.exit(128 + constants.signals[signal]);
  };
  const discard = (): void => {
    process.off('exit', discard);
    for (const signal of ENDING_SIGNALS) process.off(signal, exit);
    for (const draft of drafts) draft.discard();
  };
  process.on('exit', discard);
  for (const signal of ENDING_SIGNALS) process.on(signal, exit);
  return discard;
}

/** Takes a run's rows in order, and settles when there is room for more. */
type AddRows<Row> = (rows: readonly Row[]) => Promise<void>;

/**
 * Plays a run and writes its reports. What cannot be written is refused before `play` is called, and no file is
 * replaced until every report is whole. `add` is undefined when no report needs the rows.
 */
export async function withReports<Row, Summary extends object>(
  files: readonly string[],
  subject: Subject<Row, Summary>,
  play: (add: AddRows<Row> | undefined) => Promise<Summary>,
): Promise<Summary> {
  if (files.length === 0) return play(undefined);
  const distinct = [...new Map(files.map((file) => [resolve(file), file])).values()];
  const formats = distinct.map((file) => formatOf(file, subject));
  const drafts: Draft[] = [];
  const writers: Writer<Row, Summary>[] = [];
  const add: AddRows<Row> = async (rows) => {
    for (const [index, writer] of writers.entries())
      if (writer.add) await drafts[index].during(writer.add(rows));
  };
  const discard = guard(drafts);
  try {
    for (const file of distinct) drafts.push(await Draft.open(file));
    for (const [index, { load }] of formats.entries())
      writers.push((await load())(drafts[index].output, subject));
    const summary = await play(writers.some((writer) => writer.add) ? add : undefined);
    if (!subject.isComplete(summary)) return summary;
    for (const [index, draft] of drafts.entries()) {
      await draft.during(Promise.resolve(writers[index].finish(summary)));
      await draft.written();
    }
    for (const draft of drafts) await draft.publish();
    return summary;
  } finally {
    discard();
  }
}
