import type { Writable } from 'node:stream';
import { clamp, printable } from '@parlor/core';
import type * as Excel from 'exceljs';
import WorkbookWriter from 'exceljs/lib/stream/xlsx/workbook-writer.js';
import * as z from 'zod';
import { send, type Cell, type Sheet, type StartWriter } from './subject.ts';

type Rows = Sheet['rows'];

/** A spreadsheet keeps 15 digits of a number. */
const LEAST_ROUNDED = 1e15;
const NARROWEST_COLUMN = 9;
const WIDEST_COLUMN = 44;
/** In points. */
const LINE_HEIGHT = 15;

function valueOf(cell: Cell): Cell {
  if (typeof cell === 'string') return printable(cell);
  return cell !== null && cell >= LEAST_ROUNDED ? String(cell) : cell;
}

function widthOf(cell: Cell | undefined): number {
  const shown = typeof cell === 'number' ? String(Math.round(cell)) : (cell ?? '');
  return clamp(shown.length + 3, NARROWEST_COLUMN, WIDEST_COLUMN);
}

/** LibreOffice does not always make a row as high as its wrapped text. */
const heightOf = (cells: readonly Cell[]): number =>
  LINE_HEIGHT * Math.max(1, ...cells.map((cell) => Math.ceil(String(cell).length / (WIDEST_COLUMN - 4))));

function addRows(sheet: Excel.Worksheet, rows: Rows, wrapped = false): void {
  for (const cells of rows) {
    const row = sheet.addRow(cells.map(valueOf));
    if (wrapped) row.height = heightOf(cells);
    row.commit();
  }
}

/** Columns are as wide as these first rows need, and the headings stay in sight. */
function startSheet(
  workbook: Excel.Workbook,
  { name, rows, formats = {}, forReading }: Sheet,
  preface: Rows = [],
): Excel.Worksheet {
  const [headings, ...body] = rows;
  const sheet = workbook.addWorksheet(name, {
    views: [{ state: 'frozen', xSplit: 1, ySplit: preface.length + 1 }],
    ...(forReading && { pageSetup: { orientation: 'landscape', fitToPage: true, fitToHeight: 0 } }),
  });
  sheet.columns = headings.map((heading, column) => ({
    width: [...preface, ...rows].reduce((widest, cells) => Math.max(widest, widthOf(cells.at(column))), 0),
    style: {
      ...(String(heading) in formats && { numFmt: formats[String(heading)] }),
      ...(forReading && { alignment: { horizontal: 'left', vertical: 'top', wrapText: true } }),
    },
  }));
  addRows(sheet, preface);
  const headingRow = sheet.addRow(headings.map(valueOf));
  headingRow.eachCell((cell) => (cell.font = { name: 'Calibri', size: 11, bold: true }));
  headingRow.commit();
  addRows(sheet, body, forReading);
  return sheet;
}

/** exceljs pours a sheet into its zip without ever waiting, and has no public way to this stream. */
const zipInputOf = (sheet: Excel.Worksheet): Writable =>
  z.object({ stream: z.object({ pipes: z.tuple([z.custom<Writable>()]) }) }).parse(sheet).stream.pipes[0];

/** The streaming writer has no public way to order its sheets. */
function moveLastSheetToFront(workbook: Excel.Workbook): void {
  const { _worksheets: sheets } = z
    .object({ _worksheets: z.custom<unknown[]>(Array.isArray) })
    .parse(workbook);
  sheets.unshift(sheets.pop());
}

/** exceljs's zip library calls `new Buffer()`. Node would warn the user of that, on the first call only. */
function newWorkbook(output: Writable): Excel.stream.xlsx.WorkbookWriter {
  const before: unknown = Reflect.get(process, 'noDeprecation');
  Reflect.set(process, 'noDeprecation', true);
  const workbook = new WorkbookWriter({ stream: output, useStyles: true });
  Reflect.set(process, 'noDeprecation', before);
  return workbook;
}

export const startWorkbook: StartWriter = (output, { columns, cellsOf, workbook: layout }) => {
  const workbook = newWorkbook(output);
  workbook.creator = workbook.lastModifiedBy = 'Parlor';
  const activeTab = layout.opensOn === 'rows' || layout.firstSheet ? 0 : 1;
  workbook.views = [
    { x: 0, y: 0, width: 24_000, height: 14_000, firstSheet: 0, activeTab, visibility: 'visible' },
  ];
  // The zip takes one sheet at a time, so the long one must be written first.
  let rowSheet: Excel.Worksheet | undefined;
  return {
    add: (rows) => {
      const cells = rows.map(cellsOf);
      if (rowSheet) addRows(rowSheet, cells);
      else
        rowSheet = startSheet(
          workbook,
          { name: layout.rowSheet, rows: [columns, ...cells], formats: layout.rowFormats },
          layout.preface,
        );
      return send(zipInputOf(rowSheet), '');
    },
    finish: async (summary) => {
      rowSheet?.commit();
      for (const sheet of layout.otherSheets(summary)) startSheet(workbook, sheet).commit();
      if (layout.firstSheet) {
        startSheet(workbook, layout.firstSheet(summary)).commit();
        moveLastSheetToFront(workbook);
      }
      await workbook.commit();
    },
  };
};
