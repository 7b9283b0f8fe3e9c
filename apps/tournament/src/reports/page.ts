import type { Length } from '@parlor/arena/statistics';
import { spellFigure, spellMeanInterval } from '@parlor/arena/tournament';
import { type Game, type SettingValues, spellSetting } from '@parlor/core';
import { shellWord } from './command.ts';
import { type Content, Markup, markup } from './markup.ts';
import { STYLE } from './style.ts';

export interface Section {
  readonly heading: string;
  /** How to read it. */
  readonly note?: string;
  readonly body: Content;
}

export interface Page {
  readonly title: string;
  /** The result in words. */
  readonly lead: string;
  /** More of it, in smaller type. */
  readonly findings?: readonly string[];
  readonly facts: readonly string[];
  /** Falsy entries are dropped. */
  readonly sections: readonly (Section | false)[];
  /** The words of the command that repeats the run. */
  readonly command: readonly string[];
  /** For a page with a frame, which is held to its content policy too. */
  readonly policy?: string;
}

/** `KEY=VALUE` for every setting, since a report is read long after its defaults are forgotten. */
export const spelledSettings = (game: Game, settings: SettingValues): string[] =>
  game.settings.fields.map(({ key }) => `${key}=${spellSetting(settings[key])}`);

/** Scrolls sideways when it is wider than the page. Each row is its cells' markup. */
export const table = (headings: Content, rows: readonly Content[], kind = ''): Markup =>
  markup`<div class="scroll" tabindex="0"><table class="${kind}">
<thead><tr>${headings}</tr></thead>
<tbody>${rows.map((cells) => markup`<tr>${cells}</tr>\n`)}</tbody></table></div>`;

/** Figures in large type, each under its label. */
export const tiles = (figures: readonly (readonly [label: string, value: string])[]): Markup =>
  markup`<dl class="tiles">${figures.map(([label, value]) => markup`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>`;

export const lengthSection = ({ turnUnit }: Game, turns: Length, note?: string): Section => ({
  heading: `Length, in ${turnUnit}s`,
  note,
  body: tiles([
    ['mean', spellFigure(turns.mean)],
    ['95% interval', spellMeanInterval(turns)],
    ['median', String(turns.median)],
    ['longest', String(turns.max)],
  ]),
});

const sectionOf = ({ heading, note, body }: Section): Markup =>
  markup`<section><h2>${heading}</h2>${note !== undefined && markup`<p class="note">${note}</p>`}\n${body}</section>\n`;

/** A line may break after a comma, but not at a hyphen. */
const unbroken = (word: string): Markup[] => word.split(/(?<=,)/).map((part) => markup`<span>${part}</span>`);

export function documentOf({ title, lead, findings = [], facts, sections, command, policy }: Page): Markup {
  const repeat: Section = {
    heading: 'Repeat this run',
    note: 'The same games are played on any number of workers.',
    body: markup`<pre>${command.map((word, index) => markup`${index > 0 && ' '}${unbroken(shellWord(word))}`)}</pre>`,
  };
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${new Markup(policy ?? "default-src 'none'; style-src 'unsafe-inline'")}">
<title>${title} · Parlor</title>
<style>${new Markup(STYLE)}</style>
</head>
<body><main>
<header><p class="brand">Parlor</p><h1>${title}</h1><p class="lead">${lead}</p>${findings.map((finding) => markup`<p class="finding">${finding}</p>`)}
<ul class="facts">${facts.map((fact) => markup`<li>${fact}</li>`)}</ul></header>
${[...sections, repeat].map((section) => section && sectionOf(section))}</main></body>
</html>
`;
}
