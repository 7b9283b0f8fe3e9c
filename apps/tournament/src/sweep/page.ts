import { percent, spellSetting } from '@parlor/core';
import { type Markup, markup } from '../reports/markup.ts';
import { type Page, type Section, table } from '../reports/page.ts';
import {
  type CellMap,
  type Entry,
  type Layout,
  layoutOf,
  legendOf,
  refusalsOf,
  type SweepView,
} from './view.ts';

const LONGEST_UNBROKEN = 14;

/** A line may break after each = and +. */
const breakable = (label: string): Markup[] => label.split(/(?<=[=+])/).map((part) => markup`${part}<wbr>`);

function cellOf({ figure, value, interval, heat = 0, mark }: Entry): Markup {
  return markup`<td class="${mark === '*' && 'best'} ${value !== undefined && 'figure'}" style="--tone:var(--behind);--strength:${percent(heat)}">${figure}${mark}${
    interval !== undefined && markup`<small>${interval}</small>`
  }</td>`;
}

function sectionOf({ columnKey, columns, rows }: Layout, map: CellMap): Section {
  const headings = columnKey === undefined ? [] : ['', ...columns.map((column) => `${columnKey}=${column}`)];
  return {
    heading: map.title,
    note: legendOf(map) || undefined,
    body: table(
      headings.map((heading) => markup`<th>${breakable(heading)}</th>`),
      rows.flatMap(({ group, label, cells }) => [
        ...(group === undefined
          ? []
          : [markup`<th class="group" colspan="${columns.length + 1}">${breakable(group)}</th>`]),
        markup`<th>${label.length > LONGEST_UNBROKEN ? breakable(label) : label}</th>${cells.map((cell) => cellOf(map.entries[cell]))}`,
      ]),
      'heat sweep',
    ),
  };
}

export function sweepPage(view: SweepView): Page {
  const { game, settings, maps, findings, facts, command } = view;
  const [layout, refusals] = [layoutOf(view), refusalsOf(view)];
  return {
    title: `${game.title} sweep`,
    lead: findings[0],
    findings: findings.slice(1),
    facts: [...facts, ...Object.entries(settings).map(([key, value]) => `${key}=${spellSetting(value)}`)],
    sections: [
      ...maps.map((map) => sectionOf(layout, map)),
      refusals.length > 0 && {
        heading: 'Refused',
        body: markup`<dl class="reasons">${refusals.map(({ where, reason }) => markup`<dt>${where}</dt><dd>${reason}</dd>`)}</dl>`,
      },
    ],
    command,
  };
}
