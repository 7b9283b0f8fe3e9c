import { range } from '@parlor/core';
import { expect, test } from 'vitest';
import { mapOf } from '../testing/index.ts';
import { isInside } from '../testing/outlines.ts';
import { tracePicture } from './painted.ts';

const ZOOM = 6;

/** Each character is a square of one grey. */
function picture(rows: string[], greys: Record<string, number>) {
  const [width, height] = [rows[0].length * ZOOM, rows.length * ZOOM];
  const greyAt = (cell) => greys[rows[Math.floor(cell / width / ZOOM)][Math.floor((cell % width) / ZOOM)]];
  return {
    width,
    height,
    data: new Uint8ClampedArray(range(width * height * 4).map((byte) => greyAt(byte >> 2))),
  };
}

const centre = (column, row) => ({ x: (column + 0.5) * ZOOM, y: (row + 0.5) * ZOOM });
const pairAt = (...points) => mapOf(2, [[0, 1]], { at: (place) => [points[place].x, points[place].y] });

/** The rows again, as the drawing has them. */
const redrawn = (rows, { territories }) =>
  rows.map((text, row) =>
    [...text]
      .map(
        (_, column) => 'ab'[territories.findIndex(({ path }) => isInside(path, centre(column, row)))] ?? '.',
      )
      .join(''),
  );

test("Domination's shapes go by the countries' numbers, with holes and islands", () => {
  const rows = ['aaa.b', 'aba..', 'aaa.a'];
  const drawing = tracePicture(
    pairAt(centre(0, 0), centre(40, 0)),
    picture(rows, { a: 7, b: 2, '.': 255 }),
    [7, 2],
  );
  expect(redrawn(rows, drawing)).toEqual(rows);
  expect(drawing.territories[0].anchor).toEqual(centre(0, 0));
  expect(isInside(drawing.territories[1].path, drawing.territories[1].anchor)).toBe(true);
});

test("Conquest's shapes are flooded from their points, and not round the picture's edge", () => {
  const rows = ['aa.bb', 'aa.bb', '...b.'];
  const drawing = tracePicture(
    pairAt(centre(0, 0), centre(4, 1)),
    picture(rows, { a: 250, b: 250, '.': 0 }),
    null,
  );
  expect(redrawn(rows, drawing)).toEqual(rows);
});

test.each([
  ['two points in one area', pairAt(centre(0, 0), centre(1, 0)), null],
  ['a point off the picture', pairAt(centre(0, 0), centre(9, 0)), null],
  ['no points', mapOf(2, [[0, 1]]), null],
  ['a number that the picture lacks', mapOf(2, [[0, 1]]), [1, 3]],
  ['a country numbered as the sea', mapOf(2, [[0, 1]]), [1, 255]],
])('with %s there is no drawing', (_, map, numbers) => {
  expect(tracePicture(map, picture(['aa.b'], { a: 1, b: 2, '.': 255 }), numbers)).toBeUndefined();
});

test('a dithered picture is not traced', () => {
  const data = new Uint8ClampedArray(601 * 600 * 4).map((_, byte) => 1 + ((byte >> 2) % 2));
  expect(tracePicture(mapOf(2, [[0, 1]]), { width: 601, height: 600, data }, [1, 2])).toBeUndefined();
});
