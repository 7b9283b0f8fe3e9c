import { printable } from '@parlor/core';
import { type Options, stringify } from 'csv-stringify/sync';
import { send, type Sheet, type StartWriter } from './subject.ts';

/** Text that a spreadsheet would take for a formula gets an apostrophe. A negative number doesn't. */
const OPTIONS: Options = {
  cast: { string: (text) => ({ value: printable(text), escape_formulas: true }) },
  // A spreadsheet may be set to part cells at semicolons too.
  quoted_match: ';',
};

export const csvText = (rows: Sheet['rows']): string => stringify([...rows], OPTIONS);

export const startCsv: StartWriter = (output, { columns, cellsOf }) => {
  output.write(csvText([columns]));
  return {
    add: (rows) => send(output, csvText(rows.map(cellsOf))),
    finish: () => void output.end(),
  };
};
