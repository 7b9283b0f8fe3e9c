import { diceOf, type Value } from '@parlor/core/mia';
import type { Canvas, Colour } from '../canvas/index.ts';

/** The faces 1 to 6, four rows each. */
const NUMERALS = [
  ['▄██  ', ' ██  ', ' ██  ', '▀▀▀▀ '],
  ['▄▀▀█▄', '  ▄█▀', '▄█▀  ', '▀▀▀▀▀'],
  ['▀▀▀█▄', ' ▄▄█▀', '   ██', '▀▀▀▀ '],
  ['██ ██', '██▄██', '   ██', '   ▀▀'],
  ['██▀▀▀', '▀▀▀█▄', '   ██', '▀▀▀▀ '],
  ['▄█▀▀ ', '██▀█▄', '██ ██', ' ▀▀▀ '],
];

export const NUMERALS_WIDTH = 11;

/** A value in large figures, at the canvas's top left. */
export function paintNumerals(canvas: Canvas, value: Value, colour: Colour): void {
  const [high, low] = diceOf(value).map((face) => NUMERALS[face - 1]);
  high.forEach((row, y) => canvas.put(0, y, `${row} ${low[y]}`, { colour }));
}
