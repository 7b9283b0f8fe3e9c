import type { Colour } from './colour.ts';
import { COLOURS } from './palette.ts';
import { glyphsOf, widthOf } from './text.ts';

export interface Style {
  readonly colour?: Colour;
  /** Left out, the cell keeps the background that it has. */
  readonly background?: Colour;
  readonly bold?: boolean;
  /** Shown in reverse video when there is no colour, for what a background would have marked. */
  readonly marked?: boolean;
}

export interface Cell extends Required<Style> {
  /** Empty for the second half of a wide character. */
  readonly text: string;
}

export interface Span extends Style {
  readonly text: string;
}

/** A row of text in several styles. */
export type Line = readonly (Span | string)[];

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Area extends Size {
  readonly x: number;
  readonly y: number;
}

const BLANK: Cell = { text: ' ', colour: COLOURS.text, background: COLOURS.page, bold: false, marked: false };

export const lineWidth = (line: Line): number =>
  line.reduce((total, span) => total + widthOf(typeof span === 'string' ? span : span.text), 0);

/** A rectangle of the screen to paint on. What falls outside it is dropped. */
export class Canvas implements Size {
  private constructor(
    /** The whole screen's cells, which every region shares. */
    readonly rows: readonly Cell[][],
    /** False under `NO_COLOR`: shapes must then be drawn in characters. */
    readonly coloured: boolean,
    private readonly left: number,
    private readonly top: number,
    readonly width: number,
    readonly height: number,
  ) {}

  static blank({ width, height }: Size, coloured = true): Canvas {
    const rows = Array.from({ length: height }, () => new Array<Cell>(width).fill(BLANK));
    return new Canvas(rows, coloured, 0, 0, width, height);
  }

  /** A part of this canvas with coordinates of its own. It reaches to the edges unless told otherwise. */
  region({ x = 0, y = 0, width = Infinity, height = Infinity }: Partial<Area>): Canvas {
    const [left, top] = [Math.max(0, x), Math.max(0, y)];
    const across = Math.max(0, Math.min(width, this.width - left));
    const down = Math.max(0, Math.min(height, this.height - top));
    return new Canvas(this.rows, this.coloured, this.left + left, this.top + top, across, down);
  }

  /** A part of that size in the middle. */
  centre({ width, height }: Size): Canvas {
    return this.region({ x: (this.width - width) >> 1, y: (this.height - height) >> 1, width, height });
  }

  fill(background: Colour, text = ' ', colour: Colour = COLOURS.text): void {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) this.set(x, y, text, { colour, background });
    }
  }

  /** Sets one cell to a character of Parlor's own that is one cell wide. Users' text goes through `put`. */
  set(x: number, y: number, text: string, style: Style): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const row = this.rows[this.top + y];
    const column = this.left + x;
    // Half of a wide character cannot stay behind.
    if (text !== '' && row[column].text === '') row[column - 1] = { ...row[column - 1], text: ' ' };
    if (row[column + 1]?.text === '') row[column + 1] = { ...row[column + 1], text: ' ' };
    const {
      colour = COLOURS.text,
      background = row[column].background,
      bold = false,
      marked = false,
    } = style;
    row[column] = { text, colour, background, bold, marked };
  }

  /** Writes text, and returns the column after it. */
  put(x: number, y: number, text: string, style: Style = {}): number {
    let column = x;
    for (const glyph of glyphsOf(text)) {
      if (column >= 0 && column + glyph.width <= this.width) {
        for (let part = 0; part < glyph.width; part++)
          this.set(column + part, y, part ? '' : glyph.text, style);
      }
      column += glyph.width;
    }
    return column;
  }

  /** Writes a line, with an ellipsis if it runs past the edge, and returns the column after it. */
  line(x: number, y: number, line: Line): number {
    const end = line.reduce<number>(
      (column, span) =>
        typeof span === 'string' ? this.put(column, y, span) : this.put(column, y, span.text, span),
      x,
    );
    if (end > this.width) this.set(this.width - 1, y, '…', { colour: COLOURS.muted });
    return end;
  }

  /** Writes lines from the top. */
  lines(lines: readonly Line[]): void {
    lines.slice(0, this.height).forEach((line, y) => this.line(0, y, line));
  }

  centred(y: number, line: Line): void {
    this.line(Math.max(0, (this.width - lineWidth(line)) >> 1), y, line);
  }

  rightAligned(y: number, line: Line): void {
    this.line(Math.max(0, this.width - lineWidth(line)), y, line);
  }

  /** Two square pixels in one cell. */
  pixels(x: number, y: number, upper: Colour, lower: Colour): void {
    this.set(x, y, upper === lower ? ' ' : '▀', { colour: upper, background: lower });
  }
}
