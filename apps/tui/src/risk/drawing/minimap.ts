import { Lettering, pixelRows, SEA, territoryAt } from '@parlor/boards/risk/land';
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
import type { Look } from './paint.ts';
import { shadeOf } from './shades.ts';

/** Without colour, by whether the upper and the lower half are land. */
const SILHOUETTE = ' ▄▀█';

/** The largest first. One that would run into another is left out, since B8 and 5 would read as B85. */
function paintStacks(
  canvas: Canvas,
  layout: Layout,
  stacks: readonly number[],
  labelOf: (territory: number) => Line,
): void {
  const lettering = new Lettering(canvas);
  for (const territory of stacks.toReversed()) {
    const label = labelOf(territory);
    const cells = lineWidth(label);
    const anchor = layout.anchors[territory];
    const x = clamp(Math.floor((anchor.x * canvas.width) / layout.width) - 1, 0, canvas.width - cells);
    const spot = { x, row: Math.floor((anchor.row * canvas.height) / layout.height) };
    if (!lettering.hasRoom(spot, cells)) continue;
    lettering.mark(spot, cells);
    canvas.line(
      x,
      spot.row,
      label.map((span) => ({
        colour: COLOURS.bright,
        background: COLOURS.ink,
        ...(typeof span === 'string' ? { text: span } : span),
      })),
    );
  }
}

/** The whole map shrunk to the canvas. With a window, what lies outside it is dimmed; without, the large stacks have labels. */
export function paintMinimap(
  canvas: Canvas,
  layout: Layout,
  { seriesOf, labelOf, selected, stacks = [] }: Look,
  window?: Area,
): void {
  const across = layout.width / canvas.width;
  const down = layout.height / canvas.height;
  const territoryIn = (x: number, half: number): number => {
    const column = Math.floor((x + 0.5) * across);
    const y = Math.floor(((half + 0.5) * pixelRows(layout)) / (canvas.height * 2));
    // A second sample keeps narrow straits from showing as holes.
    const territory = territoryAt(layout, column, y);
    return territory === SEA && across > 1.5 ? territoryAt(layout, column + 1, y + 1) : territory;
  };
  const inWindow = (x: number, half: number): boolean => {
    if (window === undefined) return true;
    const [column, row] = [(x + 0.5) * across - window.x, ((half + 0.5) * down) / 2 - window.y];
    return column >= 0 && column < window.width && row >= 0 && row < window.height;
  };
  const colourAt = (x: number, half: number): Colour => {
    const territory = territoryIn(x, half);
    const inside = inWindow(x, half);
    if (territory === SEA) return window && inside ? COLOURS.rule : COLOURS.sea;
    const fill = shadeOf(seriesOf(territory), window ? 0 : layout.shades[territory]);
    return territory === selected ? COLOURS.bright : mix(fill, COLOURS.sea, inside ? 0 : 0.6);
  };
  const glyphAt = (x: number, row: number): string => {
    const land = Number(territoryIn(x, row * 2) !== SEA) * 2 + Number(territoryIn(x, row * 2 + 1) !== SEA);
    if (inWindow(x, row * 2)) return window && land === 0 ? '·' : SILHOUETTE[land];
    return land === 0 ? ' ' : '░';
  };
  for (let row = 0; row < canvas.height; row++) {
    for (let x = 0; x < canvas.width; x++) {
      if (canvas.coloured) canvas.pixels(x, row, colourAt(x, row * 2), colourAt(x, row * 2 + 1));
      else canvas.set(x, row, glyphAt(x, row), {});
    }
  }
  if (window === undefined && labelOf) paintStacks(canvas, layout, stacks, labelOf);
  if (selected === undefined || (window === undefined && stacks.includes(selected))) return;
  const { x, row } = layout.anchors[selected];
  canvas.set(Math.floor(x / across), Math.floor(row / down), '+', {
    colour: COLOURS.ink,
    background: COLOURS.bright,
    bold: true,
    marked: true,
  });
}
