import { builtInMap } from '@parlor/core/risk';
import { expect, test } from 'vitest';
import { Canvas, COLOURS, plainRows } from '../../canvas/index.ts';
import { layOutMap, paintMap, paintMinimap } from './index.ts';

const size = { width: 120, height: 29 };
const world = (outlined) => layOutMap.run({ map: builtInMap('world'), ...size, outlined });
const look = { seriesOf: () => 0, labelOf: (territory) => [`C${territory + 10}`], selected: 3 };

test.each([true, false])('each label shows once, with names and captions (colour: %s)', async (coloured) => {
  const canvas = Canvas.blank(size, coloured);
  paintMap(canvas, await world(!coloured), look);
  const text = plainRows(canvas).join('\n');
  expect(new Set(text.match(/C\d+/g)).size).toBe(42);
  expect(text).toMatch(/Brazil/);
  expect(text).toMatch(/AFRICA \+3/);
  expect(/[━┃]/.test(text)).toBe(!coloured);
  expect(/▀/.test(text)).toBe(coloured);
});

test('the selection is white', async () => {
  const [canvas, layout] = [Canvas.blank(size), await world(false)];
  paintMap(canvas, layout, look);
  const white = layout.anchors.filter(({ x, row }) => canvas.rows[row][x].background === COLOURS.bright);
  expect(white).toEqual([layout.anchors[3]]);
});

test("a label is never cut by the window's edge", async () => {
  const layout = await world(false);
  for (let x = 0; x < 60; x++) {
    const canvas = Canvas.blank({ width: 40, height: 29 });
    paintMap(canvas, layout, look, { x, row: 0 });
    for (const label of plainRows(canvas).join('\n').match(/C\d+/g)) expect(label).toHaveLength(3);
  }
});

test('a label is never half hidden by the minimap', async () => {
  const layout = await world(false);
  for (let width = 10; width < 40; width++) {
    const [canvas, inset] = [Canvas.blank(size), { x: 0, y: 0, width, height: 20 }];
    paintMap(canvas, layout, look, { x: 0, row: 0 }, inset);
    canvas.region(inset).fill(COLOURS.sea);
    expect(plainRows(canvas).join('\n')).not.toMatch(/(?<![C+\d])\d/);
  }
});

test('without colour the minimap is solid in the window and faint outside it', async () => {
  const canvas = Canvas.blank({ width: 30, height: 8 }, false);
  paintMinimap(canvas, await world(true), look, { x: 0, y: 0, width: 60, height: 29 });
  const rows = plainRows(canvas);
  expect(rows.map((row) => row.slice(0, 15)).join('')).toMatch(/^[ ·▀▄█]+\+[ ·▀▄█]+$/);
  expect(rows.map((row) => row.slice(15)).join('')).toMatch(/^[ ░]+$/);
});
