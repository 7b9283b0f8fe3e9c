import type { Point, Spot } from './geometry.ts';

export const SEA = -1;
/** A cell that shows more than one territory, or a coast. */
const EDGE = -2;

/**
 * Which territory each pixel of a drawn map belongs to. Its size is in cells.
 * In colour a pixel is half a cell. An outlined map has its lines in the middle of cells,
 * so there a pixel is as large as a cell, and four of them meet in each.
 */
export interface Ground {
  readonly width: number;
  readonly height: number;
  readonly outlined: boolean;
  /** Row by row: a territory, or `SEA`. */
  readonly pixels: Int32Array;
}

export type Pixel = readonly [x: number, y: number];

export const SIDES: readonly Pixel[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

export const openSea = (width: number, height: number, outlined: boolean): Ground => ({
  width,
  height,
  outlined,
  pixels: new Int32Array(width * height * (outlined ? 1 : 2)).fill(SEA),
});

export const pixelRows = ({ height, outlined }: Ground): number => (outlined ? height : height * 2);

export const territoryAt = (ground: Ground, x: number, y: number): number =>
  x < 0 || y < 0 || x >= ground.width || y >= pixelRows(ground) ? SEA : ground.pixels[y * ground.width + x];

export function setPixel(ground: Ground, x: number, y: number, territory: number): void {
  ground.pixels[y * ground.width + x] = territory;
}

export const pixelCentre = ({ outlined }: Ground, x: number, y: number): Point =>
  outlined ? { x: x + 0.5, y: y * 2 + 1.5 } : { x, y };

export function eachPixel(ground: Ground, visit: (x: number, y: number, territory: number) => void): void {
  for (let y = 0; y < pixelRows(ground); y++) {
    for (let x = 0; x < ground.width; x++) visit(x, y, ground.pixels[y * ground.width + x]);
  }
}

/** The pixels that show in a cell, row by row. */
export const pixelsUnder = ({ outlined }: Ground, { x, row }: Spot): Pixel[] =>
  outlined
    ? [
        [x - 1, row - 1],
        [x, row - 1],
        [x - 1, row],
        [x, row],
      ]
    : [
        [x, row * 2],
        [x, row * 2 + 1],
      ];

export const territoriesUnder = (ground: Ground, spot: Spot): number[] =>
  pixelsUnder(ground, spot).map(([x, y]) => territoryAt(ground, x, y));

/** The territory that fills a cell, `SEA` or `EDGE`. */
export function fillerOf(ground: Ground, x: number, row: number): number {
  const top = ground.outlined ? row - 1 : row * 2;
  const left = ground.outlined ? x - 1 : x;
  const territory = territoryAt(ground, x, top);
  const whole =
    territoryAt(ground, x, top + 1) === territory &&
    territoryAt(ground, left, top) === territory &&
    territoryAt(ground, left, top + 1) === territory;
  return whole ? territory : EDGE;
}
