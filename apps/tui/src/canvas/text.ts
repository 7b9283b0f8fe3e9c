import { printable } from '@parlor/core';
import { textWidth } from '@parlor/platform/width';
import wrapAnsi from 'wrap-ansi';

/** What takes one or two cells of the screen. */
interface Glyph {
  readonly text: string;
  readonly width: number;
}

/** Latin letters, arrows, box drawing and blocks: always one cell, so they need no measuring. */
const NARROW = /^[\x20-\x7e\xa0-\xa8\xaf-\u024f\u2010-\u2027\u2190-\u2193\u2500-\u25a9]*$/;
const segmenter = new Intl.Segmenter();
const MOST_REMEMBERED = 2000;

/** Each frame measures much the same texts as the last, and measuring is slow. */
function remembering<Key, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (known.size >= MOST_REMEMBERED) known.clear();
    const value = known.get(key) ?? work(key);
    known.set(key, value);
    return value;
  };
}

const glyphOf = remembering((text: string): Glyph => ({ text, width: textWidth(text) }));

/** Whatever would not show as text is left out, so no name can steer the terminal. */
export const glyphsOf = remembering((text: string): readonly Glyph[] =>
  NARROW.test(text)
    ? Array.from(text, (character) => ({ text: character, width: 1 }))
    : Array.from(segmenter.segment(printable(text)), ({ segment }) => glyphOf(segment)).filter(
        ({ width }) => width > 0,
      ),
);

/** In cells. */
export const widthOf = (text: string): number =>
  NARROW.test(text) ? text.length : glyphsOf(text).reduce((total, { width }) => total + width, 0);

export const widest = (texts: readonly string[]): number => Math.max(...texts.map(widthOf));

/** Shortens the text to the width, with an ellipsis. */
export function cut(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let kept = '';
  let room = width - 1;
  for (const glyph of glyphsOf(text)) {
    room -= glyph.width;
    if (room < 0) break;
    kept += glyph.text;
  }
  return width < 1 ? '' : `${kept}…`;
}

/** Cuts or pads the text to exactly the width. */
export function fit(text: string | number, width: number, align: 'left' | 'right' = 'left'): string {
  const shown = cut(String(text), width);
  const padding = ' '.repeat(Math.max(0, width - widthOf(shown)));
  return align === 'left' ? shown + padding : padding + shown;
}

const wrapperOf = remembering((width: number) =>
  remembering((text: string) => wrapAnsi(printable(text), width, { hard: true })),
);

export const wrap = (text: string, width: number): string[] =>
  wrapperOf(Math.max(1, width))(text).split('\n');
