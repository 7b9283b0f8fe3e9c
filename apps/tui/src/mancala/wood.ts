import { type Banner, holesOf, pitOf, type Scene } from '@parlor/boards/mancala';
import { clamp, range, type Seat } from '@parlor/core';
import { SIDES } from '@parlor/core/mancala';
import {
  type Canvas,
  type Colour,
  COLOURS,
  highlighted,
  type Line,
  mix,
  paintFrame,
  seatChip,
  type Size,
  strong,
  tinted,
  widthOf,
} from '../canvas/index.ts';
import { paintPit } from './pit.ts';

const FLOOR = mix(COLOURS.wood, COLOURS.ink, 0.72);
const CARVED = mix(COLOURS.wood, COLOURS.ivory, 0.6);
/** Columns of bare wood at each end. */
const MARGIN = 2;
/** A row of hole numbers and a row of counts for each side. */
const TEXT_ROWS = 4;

interface BoardShape extends Size {
  readonly hole: Size;
  /** Columns between pits, and rows of bare wood at the top and bottom. */
  readonly gap: number;
  readonly rim: number;
}

/** The largest board that fits. Holes are round where the width allows it, and else narrower. */
export function shapeFor(room: Size, holes: number): BoardShape {
  const columns = holes + 2;
  const widest = Math.floor((room.width - 6) / columns) - 1;
  const holeHeight = clamp(Math.min(widest >> 1, (room.height - TEXT_ROWS - 2) >> 1), 4, 9);
  const hole = { width: Math.min(2 * holeHeight, widest), height: holeHeight };
  const gap = clamp(Math.floor((room.width - 6 - columns * hole.width) / (columns - 1)), 1, 2);
  const rim = room.height >= 2 * holeHeight + TEXT_ROWS + 2 ? 1 : 0;
  const width = columns * (hole.width + gap) - gap + 2 * MARGIN;
  return { hole, gap, rim, width, height: 2 * (holeHeight + rim) + TEXT_ROWS };
}

function floorOf({ source, target, trail = [] }: Scene, pit: number): Colour {
  if (pit === source) return mix(FLOOR, COLOURS.accent, 0.22);
  if (pit === target?.pit) return mix(FLOOR, COLOURS.good, 0.3);
  return trail.includes(pit) ? mix(FLOOR, COLOURS.lane, 0.22) : FLOOR;
}

function countOf({ stones, forecast, trail = [], source }: Scene, pit: number): Line {
  const count = strong(String(stones[pit]), stones[pit] > 0 ? COLOURS.bright : CARVED);
  const touched = forecast && (forecast[pit] !== stones[pit] || trail.includes(pit) || pit === source);
  return touched ? [count, tinted(`→${forecast[pit]}`, COLOURS.accent)] : [count];
}

function holeLabel({ source, target }: Scene, pit: number, hole: number, pointer: string): Line {
  const name = `${pit === source ? pointer : ''}${hole}`;
  if (pit === target?.pit) return [highlighted(` ${name} ${target.word} `, COLOURS.good)];
  return [pit === source ? highlighted(` ${name} `) : tinted(name, CARVED)];
}

function paintWood(canvas: Canvas): void {
  const { width, height } = canvas;
  canvas.fill(COLOURS.wood);
  for (const x of [0, width - 1]) {
    canvas.pixels(x, 0, COLOURS.page, COLOURS.wood);
    canvas.pixels(x, height - 1, COLOURS.wood, COLOURS.page);
  }
}

export function paintBanner(canvas: Canvas, { title, text }: Banner): void {
  const box = canvas.centre({ width: Math.max(widthOf(title) + 4, widthOf(text)) + 8, height: 4 });
  box.fill(COLOURS.raised);
  const inside = paintFrame(box, COLOURS.accent);
  inside.centred(0, [strong(`◆ ${title} ◆`, COLOURS.accent)]);
  inside.centred(1, [text]);
}

/** The seat at the `bottom` has its holes from left to right, and its store at the right. */
export function paintBoard(canvas: Canvas, { hole, gap, rim }: BoardShape, scene: Scene, bottom: Seat): void {
  if (canvas.coloured) paintWood(canvas);
  else if (rim > 0) paintFrame(canvas);
  const inner = canvas.region({ y: rim, height: canvas.height - 2 * rim });
  const paintAt = (column: number, y: number, height: number, pit: number): void => {
    const room = inner.region({ x: MARGIN + column * (hole.width + gap), y, width: hole.width, height });
    paintPit(room, pit, scene.stones[pit], floorOf(scene, pit));
  };
  const write = (column: number, y: number, line: Line): void =>
    inner.region({ x: column * (hole.width + gap), width: hole.width + 2 * MARGIN }).centred(y, line);
  const holes = holesOf(scene);
  const lastRow = inner.height - 1;
  SIDES.forEach((side, seat) => {
    const near = seat === bottom;
    const [edge, countY, y] = near ? [lastRow, hole.height + 2, hole.height + 3] : [0, hole.height + 1, 1];
    for (const index of range(holes)) {
      const pit = pitOf(scene, { side, hole: index + 1 });
      const column = near ? index + 1 : holes - index;
      paintAt(column, y, hole.height, pit);
      write(column, countY, countOf(scene, pit));
      write(column, edge, holeLabel(scene, pit, index + 1, near ? '▲' : '▼'));
    }
    const store = pitOf(scene, { side, hole: 'store' });
    const column = near ? holes + 1 : 0;
    paintAt(column, 1, inner.height - 2, store);
    write(column, edge, [seatChip(seat), hole.width < 8 ? '' : ' ', ...countOf(scene, store)]);
    if (scene.target?.pit === store)
      write(column, lastRow - edge, [highlighted(` ${scene.target.word} `, COLOURS.good)]);
  });
}
