import { range } from '@parlor/core';
import { type Canvas, type Colour, COLOURS, paintFrame, type Size } from '../canvas/index.ts';

const STONE_COLOURS: readonly Colour[] = [COLOURS.ivory, 0x7fc8f0, 0x8fdcb0, 0xf2cd6b, 0xf29c8f, 0xc9a8f0];

interface Spot {
  readonly x: number;
  readonly y: number;
}

/** Whether a pixel, half a cell high, lies in a pit of that size: a circle, or a capsule if it is tall. */
function isInside({ width, height }: Size, x: number, pixelY: number): boolean {
  const radius = Math.min(width / 2, height);
  const across = Math.max(0, Math.abs(x + 0.5 - width / 2) - (width / 2 - radius));
  const down = Math.max(0, Math.abs(pixelY + 0.5 - height) - (height - radius));
  return Math.hypot(across, down) <= radius + 0.1;
}

/** The order in which cells take stones: from the middle out, leaving gaps until the pit is crowded. */
function heaped(spots: readonly Spot[], { width, height }: Size): Spot[] {
  const remoteness = ({ x, y }: Spot): number =>
    Math.hypot(x + 0.6 - width / 2, 1.8 * (y + 0.55 - height / 2)) + ((x + y) % 2) * (width + 2 * height);
  return spots.toSorted((one, other) => remoteness(one) - remoteness(other));
}

const cellsOf = ({ width, height }: Size): Spot[] =>
  range(height).flatMap((y) => range(width).map((x) => ({ x, y })));

function paintStones(canvas: Canvas, spots: readonly Spot[], stones: number, pit: number): void {
  heaped(spots, canvas)
    .slice(0, stones)
    .forEach(({ x, y }, index) =>
      canvas.set(x, y, '●', { colour: STONE_COLOURS[(pit * 5 + index) % STONE_COLOURS.length] }),
    );
}

/** A hollow in the wood, with as many of its stones as it has room for. */
export function paintPit(canvas: Canvas, pit: number, stones: number, floor: Colour): void {
  if (!canvas.coloured) {
    const inside = paintFrame(canvas);
    return paintStones(inside, cellsOf(inside), stones, pit);
  }
  const hollow: Spot[] = [];
  for (const { x, y } of cellsOf(canvas)) {
    const [upper, lower] = [0, 1].map((half) => isInside(canvas, x, 2 * y + half));
    canvas.pixels(x, y, upper ? floor : COLOURS.wood, lower ? floor : COLOURS.wood);
    if (upper && lower) hollow.push({ x, y });
  }
  paintStones(canvas, hollow, stones, pit);
}
