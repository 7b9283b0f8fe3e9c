import type { Canvas, Cell } from './canvas.ts';
import { channels, type Colour, nearestOf256 } from './colour.ts';

/** Bits of colour, as `getColorDepth` of a terminal stream gives them: 1 is none. */
export type ColourDepth = number;

const colourCode = (colour: Colour, depth: ColourDepth): string =>
  depth >= 24 ? `2;${channels(colour).join(';')}` : `5;${nearestOf256(colour)}`;

function rowText(cells: readonly Cell[], depth: ColourDepth): string {
  let text = '';
  let colour: Colour | undefined;
  let background: Colour | undefined;
  let bold = false;
  let marked = false;
  for (const cell of cells) {
    // A blank shows neither its weight nor its colour, and each code saved makes a frame quicker.
    const inked = cell.text !== ' ';
    if (inked && cell.bold !== bold) {
      bold = cell.bold;
      text += bold ? '\x1b[1m' : '\x1b[22m';
    }
    if (depth === 1 && cell.marked !== marked) {
      marked = cell.marked;
      text += marked ? '\x1b[7m' : '\x1b[27m';
    }
    if (depth > 1 && inked && cell.colour !== colour) {
      colour = cell.colour;
      text += `\x1b[38;${colourCode(colour, depth)}m`;
    }
    if (depth > 1 && cell.background !== background) {
      background = cell.background;
      text += `\x1b[48;${colourCode(background, depth)}m`;
    }
    text += cell.text;
  }
  return (
    text + (bold ? '\x1b[22m' : '') + (marked ? '\x1b[27m' : '') + (depth === 1 ? '' : '\x1b[39m\x1b[49m')
  );
}

/** One string a row, with a code only where the style changes. */
export const ansiRows = (canvas: Canvas, depth: ColourDepth): string[] =>
  canvas.rows.map((row) => rowText(row, depth));

/** The characters alone. */
export const plainRows = (canvas: Canvas): string[] =>
  canvas.rows.map((row) => row.reduce((shown, { text }) => shown + text, '').trimEnd());
