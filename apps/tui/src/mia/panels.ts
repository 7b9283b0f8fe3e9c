import { seatLetter } from '@parlor/boards/common';
import type { Scene } from '@parlor/boards/mia';
import type { Seat } from '@parlor/core';
import { type MiaTypes, type PenaltyReason, spoken } from '@parlor/core/mia';
import type { Ending, Habits } from '@parlor/observers/mia';
import {
  type Canvas,
  COLOURS,
  fit,
  type Line,
  lineWidth,
  muted,
  paintHeading,
  seatChip,
  seriesColour,
  strong,
  tinted,
  widthOf,
} from '../canvas/index.ts';
import type { ShownTable } from '../table/index.ts';

const MOST_PIPS = 10;
const NAME_ROOM = 18;
const HABIT_TITLES = ['blind', 'caught lying', 'checks won'];
const HABIT_WIDTH = 14;

function points({ view, terms: { settings } }: ShownTable<MiaTypes>, seat: Seat, pips: boolean): Line {
  const left = view.points[seat];
  const width = Math.max(view.out.length > 0 ? 3 : 1, ...view.points.map((each) => String(each).length));
  const isOut = view.out.some((departure) => departure.seat === seat);
  const figure = isOut ? muted(fit('out', width, 'right')) : strong(fit(left, width, 'right'));
  if (!pips || settings.rounds !== null || settings.points > MOST_PIPS) return [figure];
  const lost = tinted('○'.repeat(settings.points - left), COLOURS.muted);
  return [tinted('●'.repeat(left), seriesColour(seat)), lost, ' ', figure];
}

function playerLine(table: ShownTable<MiaTypes>, scene: Scene, seat: Seat, width: number): Line {
  const score = points(table, seat, width > NAME_ROOM + 4);
  const name = ` ${fit(table.names[seat], width - lineWidth(score) - 6)} `;
  const lost = table.showing !== undefined && scene.ending?.losers.includes(seat);
  const active = seat === scene.active && table.outcome === undefined;
  if (lost) return [strong('−', COLOURS.bad), seatChip(seat), strong(name, COLOURS.bad), ...score];
  if (active) return [strong('▸', COLOURS.accent), seatChip(seat), strong(name), ...score];
  return [' ', seatChip(seat), scene.order.includes(seat) ? name : muted(name), ...score];
}

function paintTitle(canvas: Canvas, { order }: Scene): Canvas {
  const body = paintHeading(canvas, 'Points');
  const letters = order.flatMap((seat, place) => [
    muted(place === 0 ? ' order ' : '→'),
    strong(seatLetter(seat), seriesColour(seat)),
  ]);
  canvas.rightAligned(0, letters);
  return body;
}

/** Everyone's points in at most four rows. Returns the room under them. */
export function paintPlayers(canvas: Canvas, table: ShownTable<MiaTypes>, scene: Scene): Canvas {
  const body = paintTitle(canvas, scene);
  const columns = table.names.length > 8 ? 3 : 2;
  const rows = Math.ceil(table.names.length / columns);
  const width = Math.floor((body.width + 1) / columns);
  table.names.forEach((_, seat) =>
    body.line(Math.floor(seat / rows) * width, seat % rows, playerLine(table, scene, seat, width - 1)),
  );
  return body.region({ y: rows });
}

const outOf = (part: number, whole: number): string => (whole === 0 ? '–' : `${part} of ${whole}`);
const habitColumns = (texts: readonly string[]): string =>
  texts.map((text) => fit(text, HABIT_WIDTH, 'right')).join('');

/** A row a player, with what the table has seen of each. Returns the room under them. */
export function paintPlayersWithHabits(
  canvas: Canvas,
  table: ShownTable<MiaTypes>,
  scene: Scene,
  habits: readonly Habits[],
): Canvas {
  const body = paintTitle(canvas, scene);
  const titles = habitColumns(HABIT_TITLES);
  const width = Math.min(2 * NAME_ROOM + 4, body.width - widthOf(titles));
  body.line(width, 0, [muted(titles)]);
  habits.forEach(({ announcements, blind, shown, lies, checks, checksLost }, seat) => {
    const seen = [outOf(blind, announcements), outOf(lies, shown), outOf(checks - checksLost, checks)];
    body.line(0, seat + 1, [...playerLine(table, scene, seat, width), habitColumns(seen)]);
  });
  return body.region({ y: table.names.length + 1 });
}

const CAUSES: Readonly<Record<PenaltyReason, string>> = {
  'caught-lying': 'lied',
  'checked-wrongly': 'held',
  'too-low': 'too low',
  mia: 'Mia!',
  'false-mia': 'lied',
  forfeit: 'forfeit',
};

function row({ round, announcements, roll, reason, losers }: Ending): Line {
  const last = announcements.at(-1);
  return [
    muted(`${fit(round, 3, 'right')} `),
    ...(last ? [seatChip(last.seat), strong(` ${fit(spoken(last.value), 4)}`)] : [fit('', 8)]),
    fit(roll ? `had ${spoken(roll)}` : '', 8),
    muted(fit(CAUSES[reason], 8)),
    losers.length === 1 ? seatChip(losers[0]) : 'rest',
    ' −1',
  ];
}

/** The last announcement of each round, what lay under the cup, and who paid. */
export function paintEarlierRounds(canvas: Canvas, endings: readonly Ending[]): void {
  paintHeading(canvas, 'Earlier rounds').lines(
    endings.length > 0 ? endings.map(row) : [[muted('None yet.')]],
  );
}
