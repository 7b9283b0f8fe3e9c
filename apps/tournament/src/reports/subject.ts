import type { Writable } from 'node:stream';
import type { Interval } from '@parlor/arena/statistics';
import type { DrawChart } from './chart.ts';
import type { GameToWatch } from './game-to-watch.ts';
import type { Page } from './page.ts';

/** A string is always written as text, whatever it looks like. Null leaves the cell empty. */
export type Cell = string | number | null;

export const intervalCells = (interval: Interval | null | undefined): readonly Cell[] =>
  interval ?? [null, null];

export interface Sheet {
  readonly name: string;
  /** The first holds the headings. */
  readonly rows: readonly (readonly Cell[])[];
  /** Spreadsheet number formats, by heading. */
  readonly formats?: Readonly<Record<string, string>>;
  /** It is meant to be read: long text wraps, and it prints on one page's width. */
  readonly forReading?: boolean;
}

/** What a run tells the writers of every kind of report. Rows come as it is played, and the summary at its end. */
export interface Subject<Row, Summary extends object> {
  /** The most rows that will come. */
  readonly rowCount: number;
  readonly columns: readonly string[];
  readonly cellsOf: (row: Row) => readonly Cell[];
  /** Whether the run came to its end. One that didn't leaves no report. */
  readonly isComplete: (summary: Summary) => boolean;
  readonly json: {
    /** The summary's field for the rows. */
    readonly key: string;
    readonly itemOf: (row: Row) => unknown;
  };
  readonly workbook: {
    readonly rowSheet: string;
    readonly rowFormats?: Sheet['formats'];
    /** Stands above the headings of the rows. */
    readonly preface: readonly (readonly Cell[])[];
    readonly opensOn: 'rows' | 'summary';
    /** Comes before the rows, and the workbook opens on it. */
    readonly firstSheet?: (summary: Summary) => Sheet;
    readonly otherSheets: (summary: Summary) => readonly Sheet[];
  };
  readonly pageOf: (summary: Summary, draw: DrawChart) => Page;
  /** Its page draws no chart, and so is spared loading their library. */
  readonly chartless?: boolean;
  readonly gameToWatch?: (summary: Summary) => Promise<GameToWatch | undefined>;
}

export interface Writer<Row, Summary> {
  /** Settles when there is room for more. Left out by a report that has no use for rows. */
  readonly add?: (rows: readonly Row[]) => Promise<void>;
  /** Writes the rest, and ends the output. */
  readonly finish: (summary: Summary) => void | Promise<void>;
}

export type StartWriter = <Row, Summary extends object>(
  output: Writable,
  subject: Subject<Row, Summary>,
) => Writer<Row, Summary>;

/** Settles when the stream has passed on this text, and all before it. */
export const send = (stream: Writable, text: string): Promise<void> =>
  new Promise((sent, failed) => stream.write(text, (error) => (error ? failed(error) : sent())));
