/** 0xRRGGBB. */
export type Colour = number;

export const channels = (colour: Colour): [number, number, number] => [
  colour >> 16,
  (colour >> 8) & 0xff,
  colour & 0xff,
];

export const rgb = (red: number, green: number, blue: number): Colour => (red << 16) | (green << 8) | blue;

/** `from` with a share of `to` stirred in. */
export function mix(from: Colour, to: Colour, share: number): Colour {
  const mixed = (shift: number): number => {
    const level = (from >> shift) & 0xff;
    return Math.round(level + (((to >> shift) & 0xff) - level) * share);
  };
  return rgb(mixed(16), mixed(8), mixed(0));
}

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

function xtermChannels(index: number): number[] {
  if (index >= 232) return [0, 0, 0].map(() => 8 + (index - 232) * 10);
  return [36, 6, 1].map((weight) => CUBE_LEVELS[Math.floor((index - 16) / weight) % 6]);
}

const nearestKnown = new Map<Colour, number>();

/** The nearest of xterm's colours 16 to 255. The first sixteen are left out, since themes change them. */
export function nearestOf256(colour: Colour): number {
  const known = nearestKnown.get(colour);
  if (known !== undefined) return known;
  const wanted = channels(colour);
  let nearest = 16;
  let least = Infinity;
  for (let index = 16; index < 256; index++) {
    const [red, green, blue] = xtermChannels(index).map((level, channel) => level - wanted[channel]);
    // A change of hue counts extra, or muted colours would all turn grey.
    const distance =
      red ** 2 + green ** 2 + blue ** 2 + (red - green) ** 2 + (green - blue) ** 2 + (blue - red) ** 2;
    if (distance < least) [nearest, least] = [index, distance];
  }
  nearestKnown.set(colour, nearest);
  return nearest;
}
