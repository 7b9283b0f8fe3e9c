import type { Share } from '@parlor/arena/statistics';
import {
  gridOf,
  lengthLine,
  NO_RATINGS,
  spellScores,
  spellElo,
  spellEloInterval,
  spellShare,
  spellShareInterval,
  type Summary,
} from '@parlor/arena/tournament';
import { type Game, grouped, range } from '@parlor/core';
import {
  type Colour,
  COLOURS,
  fit,
  type Line,
  lineWidth,
  muted,
  paragraph,
  seriesColour,
  type Span,
  strong,
  tinted,
  widest,
} from '../canvas/index.ts';

export interface Panel {
  readonly title: string;
  readonly lines: readonly Line[];
}

const GAP = 2;
const NARROWEST_CELL = 6;
const LONGEST_LABEL = 24;
const NARROWEST_BAR = 12;

const colourOf = ({ players }: Summary, player: string): Colour => seriesColour(players.indexOf(player));
const nameSpan = (summary: Summary, player: string): Span => strong(player, colourOf(summary, player));

/** The first column names the row, and the others hold figures. */
function table(rows: readonly (readonly Span[])[]): Line[] {
  const widths = rows[0].map((_, column) => widest(rows.map((row) => row[column].text)));
  return rows.map((row) =>
    row.map((span, column) => ({
      ...span,
      text: column === 0 ? fit(span.text, widths[0]) : fit(span.text, widths[column] + GAP, 'right'),
    })),
  );
}

/** The share as a dot and its interval as a stroke, on a scale from 0 to 1. */
function errorBar({ share, shareInterval: [low, high] }: Share, width: number, colour: Colour): Line {
  const cellAt = (value: number): number => Math.round(value * (width - 1));
  return range(width).map((cell) => {
    if (cell === cellAt(share)) return strong('●', colour);
    return cell >= cellAt(low) && cell <= cellAt(high) ? tinted('━', colour) : tinted('·', COLOURS.rule);
  });
}

/** Adds an error bar to each line under the heading, if there is room. */
function withBars(
  [heading, ...lines]: readonly Line[],
  width: number,
  bars: readonly (readonly [Share, Colour])[],
): Line[] {
  const room = width - lineWidth(heading) - GAP;
  if (room < NARROWEST_BAR) return [heading, ...lines];
  const gap = ' '.repeat(GAP);
  return [
    [...heading, gap, muted(`0${fit('100%', room - 1, 'right')}`)],
    ...lines.map((line, row) =>
      bars[row][0].games > 0 ? [...line, gap, ...errorBar(bars[row][0], room, bars[row][1])] : line,
    ),
  ];
}

const shareCell = (share: Share | undefined): Span =>
  share?.games ? { text: spellShare(share.share) } : muted('-');

function gridPanel({ title }: Game, summary: Summary, width: number): Panel[] {
  const rows = gridOf(summary);
  if (rows === undefined) return [];
  const labels = rows.map(({ label }) => label || title);
  const labelWidth = Math.min(LONGEST_LABEL, widest(labels));
  const room = Math.floor((width - labelWidth) / summary.gamesEach) - 1;
  if (room < NARROWEST_CELL) return [];
  const cell = (span: Span): Line => [
    ' ',
    { ...span, text: fit(span.text, Math.min(room, widest(summary.players) + NARROWEST_CELL)) },
  ];
  const winnerSpan = (winner: string | null | undefined): Span =>
    winner === undefined
      ? tinted('·', COLOURS.muted)
      : winner === null
        ? { text: 'Draw' }
        : nameSpan(summary, winner);
  const games = range(summary.gamesEach);
  const lines: Line[] = [
    [fit('', labelWidth + 1), ...games.flatMap((game) => cell(muted(`Game ${game + 1}`)))],
    ...rows.map((row, index) => [
      fit(labels[index], labelWidth),
      ' ',
      ...games.flatMap((game) => cell(winnerSpan(row.games.at(game)?.winner))),
    ]),
  ];
  return [{ title: 'Winners', lines }];
}

function standingsPanel(summary: Summary, width: number): Panel {
  const { standings } = summary;
  const rows = [
    ['', 'won', 'drawn', 'lost', 'share', '95% interval', 'Elo', '95% interval'].map(muted),
    ...standings.map((row) => [
      nameSpan(summary, row.player),
      ...[row.wins, row.draws, row.losses].map((count) => ({ text: grouped(count) })),
      { ...shareCell(row), bold: true },
      muted(spellShareInterval(row.shareInterval)),
      { text: spellElo(row.elo) },
      muted(spellEloInterval(row.eloInterval)),
    ]),
  ];
  // The error bars are worth more than the ratings' intervals.
  const roomy = lineWidth(table(rows)[0]) + GAP + NARROWEST_BAR <= width;
  const dropped = summary.rated ? Number(!roomy) : 2;
  const lines = table(rows.map((row) => row.slice(0, row.length - dropped)));
  return {
    title: 'Standings',
    lines: [
      ...withBars(
        lines,
        width,
        standings.map((row) => [row, colourOf(summary, row.player)]),
      ),
      ...(summary.rated ? [] : paragraph(NO_RATINGS, width, COLOURS.muted)),
    ],
  };
}

function headToHeadPanel(summary: Summary): Panel[] {
  const ranked = summary.standings.map(({ player }) => player);
  if (ranked.length === 2) return [];
  const cell = (player: string, opponent: string): Span =>
    shareCell(summary.headToHead.find((pair) => pair.player === player && pair.opponent === opponent));
  const lines = table([
    ['', ...ranked].map(muted),
    ...ranked.map((player) => [
      nameSpan(summary, player),
      ...ranked.map((opponent) => cell(player, opponent)),
    ]),
  ]);
  return [{ title: 'Finished ahead of', lines }];
}

function seatPanel({ bySeat }: Summary, width: number): Panel {
  const lines = table([
    ['', 'share', '95% interval'].map(muted),
    ...bySeat.map((row) => [
      { text: `seat ${row.seat}` },
      shareCell(row),
      muted(spellShareInterval(row.shareInterval)),
    ]),
  ]);
  return {
    title: 'By seat',
    lines: withBars(
      lines,
      width,
      bySeat.map((row) => [row, COLOURS.lane]),
    ),
  };
}

function scoresPanel(game: Game, summary: Summary, width: number): Panel[] {
  if (summary.games === 0) return [];
  const rows = summary.standings.map((row) => {
    const [score, margin, interval] = row.games > 0 ? spellScores(summary, row) : ['-', '-', '-'];
    return [nameSpan(summary, row.player), { text: score }, { text: margin }, muted(interval)];
  });
  const lines = [
    ...table([['', game.scoreUnit, 'margin', '95% interval'].map(muted), ...rows]),
    ...paragraph(lengthLine(game, summary.turns, summary.cutOff), width),
  ];
  return [{ title: 'Mean scores and length', lines }];
}

/** The panels of a run, the most wanted first. */
export const panelsOf = (game: Game, summary: Summary, width: number): Panel[] => [
  ...gridPanel(game, summary, width),
  standingsPanel(summary, width),
  ...headToHeadPanel(summary),
  seatPanel(summary, width),
  ...scoresPanel(game, summary, width),
];
