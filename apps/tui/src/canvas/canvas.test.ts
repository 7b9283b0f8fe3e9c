import { expect, test } from 'vitest';
import { ansiRows, Canvas, cut, fit, highlighted, nearestOf256, plainRows, widthOf } from './index.ts';

function painted(paint, width = 8) {
  const canvas = Canvas.blank({ width, height: 1 });
  paint(canvas);
  return canvas;
}
const text = (paint, width) => plainRows(painted(paint, width))[0];

test('a region drops what falls outside it, and marks a line that was cut', () => {
  expect(text((canvas) => canvas.region({ x: 2, width: 3 }).put(-1, 0, 'abcdef'))).toBe('  bcd');
  expect(text((canvas) => canvas.line(0, 0, ['abcde', 'fghij']))).toBe('abcdefg…');
});

test('a wide character takes two cells, and is never left in half', () => {
  expect([widthOf('李明'), widthOf('e\u0301'), cut('李明华', 4), fit('李', 3, 'right')]).toEqual([
    4,
    1,
    '李…',
    ' 李',
  ]);
  expect(text((canvas) => canvas.put(0, 0, '李明华'), 5)).toBe('李明');
  expect(text((canvas) => [canvas.put(0, 0, '李明'), canvas.put(1, 0, 'xy')])).toBe(' xy');
});

test("control characters in users' text never reach a row", () => {
  expect(text((canvas) => canvas.put(0, 0, 'a\x1b[2J\x9b\x07\u202eb'))).toBe('a[2Jb');
});

test('a highlight is a colour at 24 or 8 bits, and reverse video with none', () => {
  const canvas = painted((blank) => blank.line(0, 0, [highlighted('x', 0xff0000)]), 1);
  expect(ansiRows(canvas, 24)[0]).toContain('\x1b[48;2;255;0;0mx');
  expect(ansiRows(canvas, 8)[0]).toContain('\x1b[48;5;196mx');
  expect(ansiRows(canvas, 1)).toEqual(['\x1b[1m\x1b[7mx\x1b[22m\x1b[27m']);
});

test("xterm's own colours map to themselves", () => {
  expect([0x5f87af, 0x808080, 0xffffff].map(nearestOf256)).toEqual([67, 244, 231]);
});
