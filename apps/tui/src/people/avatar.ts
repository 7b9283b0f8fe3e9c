import { createHash } from 'node:crypto';
import { folded, range } from '@parlor/core';
import { type Avatar, AVATAR_SIDE } from '@parlor/persistence/images';
import { type Canvas, channels, type Colour, COLOURS, mix, rgb, seriesColour } from '../canvas/index.ts';

/** From dark to light, for a screen without colour. */
const SHADES = ' ░▒▓█';
/** The pattern is six squares by six, within a margin of one. */
const PATTERN_SQUARES = 8;

/** A pattern that belongs to the name, mirrored down its middle. */
function patternOf(username: string): Avatar {
  const hash = createHash('sha256').update(folded(username)).digest();
  const ink = seriesColour(hash[31]);
  const paper = mix(COLOURS.raised, ink, 0.12);
  const square = (place: number): number => Math.floor((place * PATTERN_SQUARES) / AVATAR_SIDE);
  const pixels = range(AVATAR_SIDE ** 2).flatMap((pixel) => {
    const [x, y] = [square(pixel % AVATAR_SIDE), square(Math.floor(pixel / AVATAR_SIDE))];
    const column = Math.min(x, PATTERN_SQUARES - 1 - x);
    const inked = column > 0 && y > 0 && y < PATTERN_SQUARES - 1 && hash[y * 4 + column] % 2 === 0;
    return channels(inked ? ink : paper);
  });
  return Uint8Array.from(pixels);
}

function meanColour(image: Avatar, left: number, top: number, scale: number): Colour {
  const [red, green, blue] = range(3).map((channel) => {
    let total = 0;
    for (let y = top; y < top + scale; y++)
      for (let x = left; x < left + scale; x++) total += image[(y * AVATAR_SIDE + x) * 3 + channel];
    return Math.round(total / scale ** 2);
  });
  return rgb(red, green, blue);
}

function shadeOf(colour: Colour): string {
  const [red, green, blue] = channels(colour);
  return SHADES[Math.floor(((0.3 * red + 0.59 * green + 0.11 * blue) / 256) * SHADES.length)];
}

/** The image, or the name's pattern, at the canvas's top left: whole, or halved until it fits. Returns the room under it. */
export function paintAvatar(canvas: Canvas, username: string, image: Avatar = patternOf(username)): Canvas {
  const room = Math.min(canvas.width, 2 * canvas.height);
  const scale = [1, 2].find((by) => AVATAR_SIDE / by <= room) ?? 4;
  const side = AVATAR_SIDE / scale;
  for (let y = 0; y < side / 2; y++) {
    for (let x = 0; x < side; x++) {
      const [upper, lower] = [0, 1].map((half) =>
        meanColour(image, x * scale, (2 * y + half) * scale, scale),
      );
      if (canvas.coloured) canvas.pixels(x, y, upper, lower);
      else canvas.set(x, y, shadeOf(mix(upper, lower, 0.5)), {});
    }
  }
  return canvas.region({ y: side / 2 });
}
