import { atlasOf, type RiskMap } from '@parlor/core/risk';
import { type Point, SEA } from '../land/index.ts';
import type { MapDrawing } from './drawing.ts';
import { deepestCells, type Grid } from './grid.ts';
import { pathOf, trace } from './trace.ts';

/** A dithered picture has an edge at every pixel, and its outlines would be megabytes long. */
const MOST_EDGES = 300_000;

/** As a canvas gives them: red, green, blue and alpha, row by row. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

/** Domination: a pixel's blue byte is its country's number. 0 and 255 are nobody's. */
function numberedGrid({ width, height, data }: Pixels, numbers: readonly number[]): Grid {
  const places = new Int32Array(256).fill(SEA);
  numbers.forEach((number, place) => {
    if (number > 0 && number < 255) places[number] = place;
  });
  return {
    width,
    height,
    cells: new Int32Array(width * height).map((_, cell) => places[data[cell * 4 + 2]]),
  };
}

/** Conquest: a territory is the area of one colour round its point. */
function floodedGrid({ width, height, data }: Pixels, points: readonly (Point | undefined)[]): Grid {
  const cells = new Int32Array(width * height).fill(SEA);
  const colours = new Uint32Array(data.buffer, data.byteOffset, cells.length);
  points.forEach((point, place) => {
    if (point === undefined) return;
    const start = point.y * width + point.x;
    const front = [start];
    for (let cell = front.pop(); cell !== undefined; cell = front.pop()) {
      if (cells[cell] !== SEA || colours[cell] !== colours[start]) continue;
      cells[cell] = place;
      front.push(cell - width, cell + width);
      if (cell % width > 0) front.push(cell - 1);
      if ((cell + 1) % width > 0) front.push(cell + 1);
    }
  });
  return { width, height, cells };
}

function countEdges({ width, cells }: Grid): number {
  let edges = 0;
  for (let cell = width; cell < cells.length; cell++)
    edges += Number(cells[cell] !== cells[cell - 1]) + Number(cells[cell] !== cells[cell - width]);
  return edges;
}

/**
 * The shapes in the picture of a map's author, or undefined if any territory has none there.
 * `numbers` are the countries' in a Domination map, and null for Conquest.
 */
export function tracePicture(
  map: RiskMap,
  pixels: Pixels,
  numbers: readonly number[] | null,
): MapDrawing | undefined {
  const { width, height } = pixels;
  const points = map.territories.map(({ at: [x, y] = [-1, -1] }) =>
    x >= 0 && y >= 0 && x < width && y < height ? { x: Math.floor(x), y: Math.floor(y) } : undefined,
  );
  const grid =
    numbers === null ? floodedGrid(pixels, points) : numberedGrid(pixels, numbers.slice(0, points.length));
  if (countEdges(grid) > MOST_EDGES) return undefined;
  const { paths } = trace(grid, points.length, (point) => point);
  if (paths.includes('')) return undefined;
  // The author left room for the armies at the point, but may not have meant one that lies off the territory.
  const anchors = deepestCells(grid, points.length).map((deepest, place) => {
    const point = points[place];
    return point && grid.cells[point.y * width + point.x] === place ? point : deepest;
  });
  return {
    width,
    height,
    territories: map.territories.map(({ name }, place) => ({
      name,
      path: paths[place],
      anchor: anchors[place],
    })),
    seams: '',
    // The picture has routes of its own, so these show only for the selected territory.
    lanes: atlasOf(map).borders.map((ends) => ({
      ends,
      clear: false,
      path: pathOf(ends.map((end) => anchors[end])),
    })),
    captions: [],
  };
}
