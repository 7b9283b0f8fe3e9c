import type { Colour } from './colour.ts';

/** Colours by meaning. Every cell gets a background, so the terminal's own theme doesn't matter. */
export const COLOURS = {
  page: 0x11151d,
  raised: 0x1d2433,
  rule: 0x333d4f,
  muted: 0x8490a3,
  text: 0xd5dbe5,
  bright: 0xffffff,
  /** Text on a light fill. */
  ink: 0x10141c,
  accent: 0xf2cd6b,
  good: 0x6fd0a8,
  bad: 0xf2796b,
  felt: 0x143528,
  wood: 0x7c5222,
  ivory: 0xf4efe1,
  sea: 0x0e1a2b,
  shallows: 0x16293f,
  lane: 0x8fabc8,
  seaCaption: 0x6682a3,
} as const satisfies Record<string, Colour>;

const SERIES: readonly Colour[] = [
  0xf2796b, 0x64aef0, 0xf2cd6b, 0x6fd0a8, 0xc098e8, 0xaab3bf, 0x70d0d0, 0xe890c0, 0xb5d56a, 0x9aa5f5,
  0xc9b79c, 0xf0a05a,
];

/** The nth of twelve colours that are easy to tell apart: for seats, continents, lines of a chart. */
export const seriesColour = (index: number): Colour => SERIES[index % SERIES.length];
