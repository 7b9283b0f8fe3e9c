import { expect, test } from 'vitest';
import { picturesOf } from './pictures.ts';

test.each([
  '[Map]\nauthor=x\nimage=Old World.bmp\n[Territories]',
  'A title\r\n[territories]\r\n[MAP]\r\n  Image = Old World.bmp ; scanned\r\n',
])('a Conquest map has one picture: %j', (text) => {
  expect(picturesOf(text)).toEqual({ artwork: 'Old World.bmp', shapes: 'Old World.bmp', numbers: null });
});

test("a Domination map has two, and its countries' numbers need not be in order", () => {
  const text = '[files]\rpic\ta_pic.png\rMAP a_map.gif\rcrd a.cards\r[countries]\r07 Fjord 1\r2 Dune 1';
  expect(picturesOf(text)).toEqual({ artwork: 'a_pic.png', shapes: 'a_map.gif', numbers: [7, 2] });
});

test.each(['', '[Map]\nimage=\n[Territories]', '[files]\npic a.png\n[countries]'])('%j has none', (text) => {
  expect(picturesOf(text)).toBeUndefined();
});
