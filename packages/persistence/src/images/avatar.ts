export const AVATAR_SIDE = 32;
export const AVATAR_BYTES = AVATAR_SIDE * AVATAR_SIDE * 3;

/** A profile's image: a square of `AVATAR_SIDE` pixels, row by row, as red, green and blue. */
export type Avatar = Uint8Array;

/** A decoded image, row by row, as red, green, blue and alpha. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** What shows through a transparent part. Both dark and light drawings can be seen on it. */
const BACKDROP = 160;

/** Where a stored pixel belongs, by the EXIF orientation from 1 to 8. */
function upright(x: number, y: number, orientation: number): number {
  const last = AVATAR_SIDE - 1;
  const [across, down] = orientation > 4 ? [y, x] : [x, y];
  const column = [2, 3, 6, 7].includes(orientation) ? last - across : across;
  const row = [3, 4, 7, 8].includes(orientation) ? last - down : down;
  return row * AVATAR_SIDE + column;
}

/** The picture's middle square, turned upright. Each pixel is the mean of those that it covers. */
export function avatarFrom({ width, height, data }: Picture, orientation = 1): Avatar {
  const side = Math.min(width, height);
  const span = (place: number, extent: number): [number, number] => {
    const edge = (index: number): number => ((extent - side) >> 1) + Math.floor((index * side) / AVATAR_SIDE);
    return [edge(place), Math.max(edge(place) + 1, edge(place + 1))];
  };
  const meanOf = (x: number, y: number, channel: number): number => {
    const [[left, right], [top, bottom]] = [span(x, width), span(y, height)];
    let total = 0;
    for (let row = top; row < bottom; row++) {
      for (let at = (row * width + left) * 4; at < (row * width + right) * 4; at += 4)
        total += data[at + channel] * data[at + 3] + BACKDROP * (255 - data[at + 3]);
    }
    return Math.round(total / (255 * (right - left) * (bottom - top)));
  };
  const avatar = new Uint8Array(AVATAR_BYTES);
  for (let y = 0; y < AVATAR_SIDE; y++) {
    for (let x = 0; x < AVATAR_SIDE; x++)
      avatar.set([meanOf(x, y, 0), meanOf(x, y, 1), meanOf(x, y, 2)], upright(x, y, orientation) * 3);
  }
  return avatar;
}
