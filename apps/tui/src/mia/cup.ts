import { type Canvas, type Colour, COLOURS } from '../canvas/index.ts';

/** Of its mouth, for a cup of that many rows. */
export const cupWidth = (rows: number): number => rows * 2 + 2;

/** The cup stands on its mouth, so it widens downwards. `depth` runs from 0 at the top to 1. */
const insetAt = (depth: number, rows: number): number => Math.round((1 - depth) * (rows / 2.5));

/** From left to right, lit from the left. Flat tones, so that 256 colours show them as they are. */
const LEATHER: readonly Colour[] = [
  0xaf2822, 0xd7564a, 0xaf2822, 0xaf2822, 0xaf2822, 0x871c1a, 0x871c1a, 0x5f1414,
];
const BRASS: readonly Colour[] = [
  0xd7af5f, 0xffe7af, 0xf2cd6b, 0xf2cd6b, 0xd7af5f, 0xd7af5f, 0xaf873f, 0xaf873f,
];

/** Leather, with brass at the lip and near the base. `across` runs from 0 at the left edge to 1. */
function toneAt(across: number, y: number, height: number): Colour {
  const tones = y === 2 || y === height - 1 ? BRASS : LEATHER;
  return tones[Math.round(across * (tones.length - 1))];
}

function paintOutline(canvas: Canvas, x: number, rows: number): void {
  for (let y = 0; y < rows; y++) {
    const inset = y < rows - 1 ? 1 : 0;
    const [left, middle, right] = y === 0 ? '╭─╮' : y < rows - 2 ? '│░│' : y < rows - 1 ? '╞═╡' : '╘═╛';
    const edge = y < rows - 2 ? inset + 1 : inset;
    canvas.put(x + edge, y, left + middle.repeat(cupWidth(rows) - 2 * edge - 2) + right);
  }
}

/** A leather dice cup, upside down and as high as the canvas. */
export function paintCup(canvas: Canvas, left: number): void {
  const rows = canvas.height;
  if (!canvas.coloured) return paintOutline(canvas, left, rows);
  const width = cupWidth(rows);
  const pixel = (x: number, y: number): Colour => {
    const inset = insetAt(y / (2 * rows - 1), rows);
    const across = (x - inset) / (width - 2 * inset - 1);
    return across < 0 || across > 1 ? COLOURS.felt : toneAt(across, y, 2 * rows);
  };
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < width; x++) canvas.pixels(left + x, y, pixel(x, 2 * y), pixel(x, 2 * y + 1));
  }
}
