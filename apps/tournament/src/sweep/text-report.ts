import { range } from '@parlor/core';
import { inColumns, textWidth } from '@parlor/platform/width';
import { paragraphs, variantTitle } from '../text.ts';
import {
  type CellMap,
  type Entry,
  type Layout,
  layoutOf,
  legendOf,
  refusalsOf,
  type SweepView,
} from './view.ts';

/** They need no colour. The first stands for no heat at all. */
const SHADES = ['··', '░░', '▒▒', '▓▓', '██'];

const WIDEST_LABEL = 26;

/** Breaks at spaces, and after the + of a list. A word that is longer than a line gets one of its own. */
function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.match(/[^ +]*[ +]|[^ +]+/g) ?? []) {
    const longer = `${lines.at(-1)}${word}`;
    if (lines.length > 0 && textWidth(longer.trimEnd()) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => line.trimEnd());
}

/** A row whose cells have several lines, as rows of one line. */
const unfolded = (cells: readonly (readonly string[])[]): string[][] =>
  range(Math.max(...cells.map(({ length }) => length))).map((line) =>
    cells.map((lines) => lines.at(line) ?? ''),
  );

/** Each cell's figure with its shade, and its interval. Their parts line up from cell to cell. */
function textsOf(entries: readonly Entry[]): [figure: string, interval: string][] {
  const shaded = entries.some(({ heat }) => heat !== undefined);
  const marked = entries.some(({ mark }) => mark !== undefined);
  const widest = Math.max(...entries.map(({ figure, value }) => (value === undefined ? 0 : figure.length)));
  return entries.map(({ figure, interval = '', heat, mark = ' ' }) => {
    const shade = heat === undefined ? '  ' : SHADES[Math.round(heat * (SHADES.length - 1))];
    return [`${shaded ? `${shade} ` : ''}${figure.padStart(widest)}${marked ? mark : ''}`, interval];
  });
}

/** Some of the columns. `stacked` puts each interval below its figure. */
function band(
  { columnKey, columns, rows }: Layout,
  texts: readonly (readonly [figure: string, interval: string])[],
  shown: readonly number[],
  stacked: boolean,
): (string | { readonly group: string })[] {
  const indent = rows[0].group === undefined ? '' : '  ';
  const rowLines = rows.map(({ label, cells }) =>
    unfolded([
      wrapped(label, WIDEST_LABEL).map((line) => indent + line),
      ...shown.map((column) => {
        const [figure, interval] = texts[cells[column]];
        return interval === '' ? [figure] : stacked ? [figure, interval] : [`${figure} (${interval})`];
      }),
    ]),
  );
  const headings =
    columnKey === undefined
      ? []
      : unfolded([[], ...shown.map((column) => wrapped(`${columnKey}=${columns[column]}`, WIDEST_LABEL))]);
  const lines = inColumns([...headings, ...rowLines.flat()]);
  return [
    ...lines.splice(0, headings.length),
    ...rows.flatMap(({ group }, row) => [
      ...(group === undefined ? [] : [{ group }]),
      ...lines.splice(0, rowLines[row].length),
    ]),
  ];
}

/** All columns side by side if they fit, if need be with the intervals stacked. Else in bands, one below another. */
function grid(layout: Layout, { entries }: CellMap, width: number): string[] {
  const texts = textsOf(entries);
  const fits = (shown: readonly number[], stacked: boolean): boolean =>
    band(layout, texts, shown, stacked).every((line) => typeof line !== 'string' || textWidth(line) <= width);
  const all = range(layout.columns.length);
  const stacked = texts.some(([, interval]) => interval !== '') && !fits(all, false);
  const bands: number[][] = [];
  for (const column of all) {
    const latest = bands.at(-1);
    if (latest && fits([...latest, column], stacked)) latest.push(column);
    else bands.push([column]);
  }
  return paragraphs(
    bands.map((shown) =>
      band(layout, texts, shown, stacked).flatMap((line) =>
        typeof line === 'string' ? line : wrapped(line.group, width),
      ),
    ),
  );
}

export function sweepText(view: SweepView, width: number): string[] {
  const { game, settings, maps, findings, facts } = view;
  const layout = layoutOf(view);
  const title = variantTitle(game, { ...game.settings.defaults, ...settings });
  return paragraphs([
    ...maps.flatMap((map) => [
      [...wrapped(map.title, width), ...wrapped(legendOf(map), width)],
      grid(layout, map, width),
    ]),
    refusalsOf(view).flatMap(({ where, reason }) => wrapped(`Refused, ${where}: ${reason}`, width)),
    [...findings, `${[title, ...facts].join(', ')}.`].flatMap((line) => wrapped(line, width)),
  ]);
}
