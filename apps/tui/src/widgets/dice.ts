import { type Canvas, type Colour, COLOURS, paintFrame, type Size } from '../canvas/index.ts';

export const DIE: Size = { width: 9, height: 5 };

/** For each face, which of the nine places have a pip, row by row. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

interface DieStyle {
  readonly fill?: Colour;
  /** Picked or kept. Without colour it is drawn in reverse video. */
  readonly marked?: boolean;
}

/** A large die with pips, at the canvas's top left. An unknown face shows a question mark. */
export function paintDie(
  canvas: Canvas,
  face: number | undefined,
  { fill = COLOURS.ivory, marked }: DieStyle = {},
): void {
  const die = canvas.region(DIE);
  const ink = { colour: COLOURS.ink, background: fill, marked };
  if (die.coloured) {
    die.put(0, 0, '▄'.repeat(DIE.width), { colour: fill });
    die.put(0, DIE.height - 1, '▀'.repeat(DIE.width), { colour: fill });
  } else {
    paintFrame(die);
  }
  const inset = die.coloured ? 0 : 1;
  for (let y = 1; y <= 3; y++) die.put(inset, y, ' '.repeat(DIE.width - 2 * inset), ink);
  if (face === undefined) die.put(4, 2, '?', { ...ink, bold: true });
  for (const place of [...PIPS[face ?? 0]].map(Number))
    die.put(2 + (place % 3) * 2, 1 + Math.floor(place / 3), '●', ink);
}
