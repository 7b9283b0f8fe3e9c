import { clamp, range } from '@parlor/core';
import { NOBODY } from '@parlor/core/risk';
import { channels, type Colour, COLOURS, mix, nearestOf256, rgb, seriesColour } from '../../canvas/index.ts';

/** How much ink darkens each shade. Below zero it is lightened. Six are enough for any flat map. */
const DARKNESS = [0, 0.12, 0.23, -0.2, 0.31, -0.34];
const NUDGES = [0, -10, 10, -20, 20, -30, 30];
const SERIES_LENGTH = 12;
const SEAT_COLOURS = 6;
const BARE_EARTH = 0x94866a;

/** A shade for each territory that none it touches has. */
export function assignShades(contacts: readonly ReadonlySet<number>[]): number[] {
  // Territories with few contacts left are set aside and shaded last, when a shade is sure to be free.
  const contactsLeft = contacts.map(({ size }) => size);
  const setAside = new Set<number>();
  for (let few = 2; setAside.size < contacts.length; few++) {
    const queue = range(contacts.length).filter((territory) => contactsLeft[territory] <= few);
    for (const territory of queue) {
      if (setAside.has(territory)) continue;
      setAside.add(territory);
      for (const other of contacts[territory]) if (--contactsLeft[other] === few) queue.push(other);
    }
  }
  const shades = contacts.map(() => -1);
  for (const territory of [...setAside].reverse()) {
    const taken = new Set([...contacts[territory]].map((other) => shades[other]));
    shades[territory] = DARKNESS.findIndex((_, shade) => !taken.has(shade));
  }
  return shades;
}

/** The nearest first. */
function coloursNear(colour: Colour): Colour[] {
  const [reds, greens, blues] = channels(colour).map((level) =>
    NUDGES.map((nudge) => clamp(level + nudge, 0, 255)),
  );
  const offset = (other: Colour): number =>
    Math.hypot(...channels(other).map((level, channel) => level - channels(colour)[channel]));
  return reds
    .flatMap((red) => greens.flatMap((green) => blues.map((blue) => rgb(red, green, blue))))
    .map((other) => ({ other, offset: offset(other) }))
    .sort((a, b) => a.offset - b.offset)
    .map(({ other }) => other);
}

/** By shade, then by colour. Each is shifted until no earlier one looks the same among 256 colours. */
function mixShades(): Colour[][] {
  // The seats' colours share one set, so that no two players ever look alike.
  const used = range(SERIES_LENGTH).map(() => new Set<number>());
  return DARKNESS.map((darkness) =>
    range(SERIES_LENGTH).map((series) => {
      const taken = used[series < SEAT_COLOURS ? 0 : series];
      const wanted = mix(
        seriesColour(series),
        darkness < 0 ? COLOURS.bright : COLOURS.ink,
        Math.abs(darkness),
      );
      const isFree = (colour: Colour): boolean => !taken.has(nearestOf256(colour));
      const shade = isFree(wanted) ? wanted : (coloursNear(wanted).find(isFree) ?? wanted);
      taken.add(nearestOf256(shade));
      return shade;
    }),
  );
}

let palette: Colour[][] | undefined;

/** A shade of the nth colour of the series, or of bare earth for land that is nobody's. */
export const shadeOf = (series: number, shade: number): Colour =>
  series === NOBODY
    ? mix(BARE_EARTH, COLOURS.ink, Math.abs(DARKNESS[shade]))
    : (palette ??= mixShades())[shade][series % SERIES_LENGTH];
