import { arrowOn, fillerOf, pointAt, SEA, type Spot } from '@parlor/boards/risk/land';
import { clamp } from '@parlor/core';
import {
  type Area,
  type Canvas,
  type Colour,
  COLOURS,
  type Line,
  lineWidth,
  mix,
} from '../../canvas/index.ts';
import type { Layout } from './layout.ts';
import { shadeOf } from './shades.ts';
import { paintFills, paintOutlines } from './terrain.ts';

/** What a drawing shows of each territory. */
export interface Look {
  /** Which colour of the series fills it. */
  readonly seriesOf: (territory: number) => number;
  readonly labelOf?: (territory: number) => Line;
  /** It is filled white, and all its lanes show. */
  readonly selected?: number;
  /** The territories that the overview labels, the most important last. */
  readonly stacks?: readonly number[];
  /** The borders that get an arrow. */
  readonly oneWay?: readonly (readonly [from: number, to: number])[];
  /** The borders that a plan crosses. They get an arrow in another colour. */
  readonly route?: readonly (readonly [from: number, to: number])[];
  /** Their labels may be wider than usual, and are painted over the others. */
  readonly prominent?: readonly number[];
}

const TOP_LEFT: Spot = { x: 0, row: 0 };

/** Clockwise from the east. */
const ARROWS = '→↘↓↙←↖↑↗';
const FARTHEST_ARROW = 10;

const overlap = (a: Area, b: Area): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

function paintLanes(canvas: Canvas, layout: Layout, origin: Spot, selected: number | undefined): void {
  const lit = layout.lanes.filter(({ ends }) => ends.some((end) => end === selected));
  for (const lane of [...layout.lanes.filter(({ clear }) => clear), ...lit]) {
    const colour = lit.includes(lane) ? COLOURS.bright : COLOURS.lane;
    for (const { x, row, glyph } of lane.dots) {
      const background = fillerOf(layout, x, row) === SEA ? COLOURS.sea : COLOURS.shallows;
      canvas.set(x - origin.x, row - origin.row, glyph, { colour, background, bold: true });
    }
  }
}

/** A one-way border whose lane is hidden gets none. */
function paintArrows(
  canvas: Canvas,
  layout: Layout,
  origin: Spot,
  { oneWay = [], route = [], selected }: Look,
): void {
  for (const ends of [...oneWay, ...route]) {
    const planned = route.includes(ends);
    const lane = layout.lanes.find((lane) => lane.ends.every((end) => ends.includes(end)));
    if (lane?.clear === false && ends[0] !== selected && !planned) continue;
    const [from, to] = ends.map((end) => pointAt(layout.anchors[end]));
    const arrow = arrowOn(from, to, layout.width, FARTHEST_ARROW);
    const glyph = ARROWS.at(Math.round(arrow.angle / (Math.PI / 4))) ?? '';
    const x = clamp(Math.round(arrow.x), 0, layout.width - 1);
    const row = Math.round((arrow.y - 0.5) / 2);
    canvas.set(x - origin.x, row - origin.row, glyph, {
      colour: planned ? COLOURS.accent : COLOURS.bright,
      background: COLOURS.ink,
      bold: true,
    });
  }
}

/** Paints the part of a map that starts at `origin`. No words go where something will cover it. */
export function paintMap(
  canvas: Canvas,
  layout: Layout,
  look: Look,
  origin: Spot = TOP_LEFT,
  covered?: Area,
): void {
  const { seriesOf, labelOf, selected, prominent = [] } = look;
  const fillOf = (territory: number): Colour =>
    territory === selected ? COLOURS.bright : shadeOf(seriesOf(territory), layout.shades[territory]);
  // Words are shown whole or not at all: C12 cut by the window's edge would read as C1.
  const write = ({ x, row }: Spot, line: Line): void => {
    const words = { x: x - origin.x, y: row - origin.row, width: lineWidth(line), height: 1 };
    if (words.x < 0 || words.x + words.width > canvas.width || (covered && overlap(words, covered))) return;
    canvas.line(words.x, words.y, line);
  };
  const inView = ({ x, row }: Spot): boolean =>
    x >= origin.x && x < origin.x + canvas.width && row >= origin.row && row < origin.row + canvas.height;
  const writeLabel = (territory: number): void => {
    const { x, row } = layout.anchors[territory];
    const label = (labelOf?.(territory) ?? []).map((span) => ({
      colour: COLOURS.ink,
      background: fillOf(territory),
      ...(typeof span === 'string' ? { text: span } : span),
    }));
    write({ x: x - Math.max(1, (lineWidth(label) - 1) >> 1), row }, label);
  };

  if (layout.outlined) paintOutlines(canvas, layout, origin);
  else paintFills(canvas, layout, origin, fillOf);
  paintLanes(canvas, layout, origin, selected);
  paintArrows(canvas, layout, origin, look);
  for (const { text, ...spot } of layout.captions.filter(inView)) {
    write(spot, [{ text, colour: COLOURS.seaCaption, background: COLOURS.sea }]);
  }
  layout.anchors.forEach((anchor, territory) => {
    if (!inView(anchor)) return;
    const name = layout.names[territory];
    const background = fillOf(territory);
    if (name) write(name, [{ text: name.text, colour: mix(background, COLOURS.ink, 0.88), background }]);
    writeLabel(territory);
  });
  prominent.forEach(writeLabel);
}
