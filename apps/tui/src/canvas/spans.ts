import { type Caption, seatLetter, type Tone } from '@parlor/boards/common';
import type { Seat } from '@parlor/core';
import type { Line, Span } from './canvas.ts';
import type { Colour } from './colour.ts';
import { COLOURS, seriesColour } from './palette.ts';
import { wrap } from './text.ts';

export const muted = (text: string): Span => ({ text, colour: COLOURS.muted });

export const strong = (text: string, colour: Colour = COLOURS.bright): Span => ({ text, colour, bold: true });

export const tinted = (text: string, colour: Colour): Span => ({ text, colour });

/** Text of one colour, on as many lines as it takes. */
export const paragraph = (text: string, width: number, colour: Colour = COLOURS.text): Line[] =>
  wrap(text, width).map((row) => [tinted(row, colour)]);

/** Dark text on a fill: what is selected, or must not be missed. */
export const highlighted = (text: string, background: Colour = COLOURS.accent): Span => ({
  text,
  colour: COLOURS.ink,
  background,
  bold: true,
  marked: true,
});

/** A seat's letter on its colour. */
export const seatChip = (seat: Seat): Span => highlighted(` ${seatLetter(seat)} `, seriesColour(seat));

const TONES: Readonly<Record<Tone, (text: string) => Span>> = {
  strong,
  muted,
  accent: (text) => strong(text, COLOURS.accent),
  good: (text) => strong(text, COLOURS.good),
  bad: (text) => strong(text, COLOURS.bad),
};

export const captionLine = (caption: Caption): Line =>
  caption.map((part) =>
    typeof part === 'string' ? part : 'seat' in part ? seatChip(part.seat) : TONES[part.tone](part.text),
  );

/** A bar filled to a share from 0 to 1. Any share above 0 shows. */
export function bar(share: number, width: number, colour: Colour): Line {
  const room = Math.max(0, width);
  const filled = Math.min(room, share > 0 ? Math.max(1, Math.round(share * room)) : 0);
  return [tinted('■'.repeat(filled), colour), tinted('·'.repeat(room - filled), COLOURS.rule)];
}
