import {
  accepted,
  type ExactSummary,
  type GridRequest,
  isRefused,
  isTableCell,
  type PlayedCell,
  type RefusedCell,
  type SolvedCell,
  spellValue,
  spellValues,
  type Sweep,
  type SweepSummary,
} from '@parlor/arena/sweep';
import { range, type SettingValues } from '@parlor/core';
import { shellLine } from '../reports/command.ts';
import { type Cell, intervalCells, type Sheet, type Subject } from '../reports/subject.ts';
import { sweepPage } from './page.ts';
import { exactView, layoutOf, playedView, type SweepView } from './view.ts';

const withInterval = (name: string): string[] => [name, `${name}-low`, `${name}-high`];

const valueCells = (values: SettingValues): Cell[] =>
  Object.values(values).map((value) => (typeof value === 'number' ? value : spellValue(value)));

/** Each heat map's figures as a grid, ready for a chart. */
function gridSheets(view: SweepView): Sheet[] {
  const { columnKey, columns, rows } = layoutOf(view);
  const keys = Object.keys(view.cells[0].values).filter((key) => key !== columnKey);
  return view.maps.flatMap(({ sheet, entries }) => {
    if (sheet === undefined) return [];
    const headings =
      columnKey === undefined ? [sheet.name] : columns.map((column) => `${columnKey}=${column}`);
    const body = rows.map(({ cells }) => [
      ...valueCells(view.cells[cells[0]].values).slice(0, keys.length),
      ...cells.map((cell) => entries[cell].value ?? null),
    ]);
    const formats = Object.fromEntries(headings.map((heading) => [heading, sheet.format]));
    return { name: sheet.name, rows: [[...keys, ...headings], ...body], formats };
  });
}

const runSheet = ({ game, cells, settings, maps, findings, facts, command }: SweepView): Sheet => ({
  name: 'Run',
  forReading: true,
  rows: [
    ['fact', 'value'],
    ...findings.map((finding) => ['conclusion', finding]),
    ...maps.flatMap(({ sheet, title, entries }) =>
      sheet
        ? [
            [`sheet ${sheet.name}`, title],
            ...cells.flatMap(({ values }, place) =>
              entries[place].mark === '*' ? [[`* in ${sheet.name}`, spellValues(values)]] : [],
            ),
          ]
        : [],
    ),
    ['game', [game.name, ...facts].join(', ')],
    ...Object.entries(settings).map(([key, value]) => [key, spellValue(value)]),
    ['command', shellLine(command)],
  ],
});

interface Figures<Row> {
  readonly columns: readonly string[];
  readonly cellsOf: (row: Row) => Cell[];
  readonly formats?: Sheet['formats'];
}

/** A sweep's rows are its cells: the varied keys, the figures, and why it was refused. */
function subjectOf<Row extends { readonly values: SettingValues }, Summary extends object>(
  { axes }: GridRequest,
  figures: Figures<Row>,
  viewOf: (summary: Summary) => SweepView,
): Omit<Subject<Row | RefusedCell, Summary>, 'isComplete'> {
  return {
    rowCount: axes.reduce((count, { texts }) => count * texts.length, 1),
    columns: [...axes.map(({ key }) => key), ...figures.columns, 'refused'],
    cellsOf: (cell) => [
      ...valueCells(cell.values),
      ...(isRefused(cell)
        ? [...figures.columns.map(() => null), cell.refused]
        : [...figures.cellsOf(cell), null]),
    ],
    json: { key: 'cells', itemOf: (cell) => cell },
    workbook: {
      rowSheet: 'Cells',
      rowFormats: figures.formats,
      preface: [],
      opensOn: 'rows',
      otherSheets: (summary) => [...gridSheets(viewOf(summary)), runSheet(viewOf(summary))],
    },
    pageOf: (summary) => sweepPage(viewOf(summary)),
    chartless: true,
  };
}

function playedFigures({ cells, players }: Sweep): Figures<PlayedCell> {
  const most = Math.max(...accepted(cells).map(({ run }) => run.seats));
  const seats = range(most > 1 ? most : 0);
  const named = players.length > 1 ? players.map(({ name }) => name) : [];
  const shares = [
    ...(most > 1 ? ['imbalance'] : []),
    ...seats.map((seat) => `seat-${seat + 1}`),
    ...named.map((name) => `share-${name}`),
  ].flatMap(withInterval);
  const [turns, score] = [withInterval('turns'), withInterval('score')];
  return {
    columns: [
      'games',
      ...shares,
      ...turns,
      'turns-median',
      'turns-max',
      ...score,
      'draws',
      'cut-off',
      'forfeits',
    ],
    formats: Object.fromEntries([
      ...shares.map((column) => [column, '0.0%'] as const),
      ...[...turns, ...score].map((column) => [column, '0.00'] as const),
    ]),
    cellsOf: (cell) => {
      const table = isTableCell(cell) ? cell : undefined;
      const { games, turns: length, meanScore, draws, cutOff, forfeits } = cell;
      const winners = [
        ...seats.map((seat) => table?.bySeat.at(seat)),
        ...named.map((name) => table?.standings.find(({ player }) => player === name)),
      ];
      return [
        games,
        ...(most > 1 ? [table?.imbalance ?? null, ...intervalCells(table?.imbalanceInterval)] : []),
        ...winners.flatMap((winner) => [winner?.share ?? null, ...intervalCells(winner?.shareInterval)]),
        ...[length.mean, ...intervalCells(length.meanInterval), length.median, length.max],
        ...[meanScore, ...intervalCells(isTableCell(cell) ? null : cell.meanScoreInterval)],
        ...[draws, cutOff, forfeits],
      ];
    },
  };
}

export const playedSubject = (
  sweep: Sweep,
  typed?: Parameters<typeof playedView>[2],
): Subject<PlayedCell | RefusedCell, SweepSummary> => ({
  ...subjectOf(sweep, playedFigures(sweep), (summary: SweepSummary) => playedView(sweep, summary, typed)),
  isComplete: ({ finished }) => finished,
});

export const exactSubject = (request: GridRequest): Subject<SolvedCell | RefusedCell, ExactSummary> => ({
  ...subjectOf(
    request,
    { columns: ['value'], cellsOf: ({ value }: SolvedCell) => [value] },
    (summary: ExactSummary) => exactView(request, summary),
  ),
  isComplete: () => true,
});
