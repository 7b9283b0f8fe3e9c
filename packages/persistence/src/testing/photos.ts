import { encode } from 'jpeg-js';
import { PNG } from 'pngjs';

export const [RED, GREEN, BLUE, WHITE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
];

/** Red and green above, blue and white below. */
function quarters(width: number, height: number) {
  const data = Buffer.alloc(width * height * 4, 255);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      data.set(
        [RED, GREEN, BLUE, WHITE][(y < height / 2 ? 0 : 2) + (x < width / 2 ? 0 : 1)],
        (y * width + x) * 4,
      );
  }
  return { width, height, data };
}

export const pngPhoto = (width = 96, height = 64) =>
  PNG.sync.write(Object.assign(new PNG({ width, height }), quarters(width, height)));

export function jpegPhoto(orientation = 1) {
  const { data } = encode(quarters(96, 64), 95);
  const exif = Buffer.from(
    `ffe100224578696600004d4d002a000000080001011200030000000100${orientation.toString(16).padStart(2, '0')}000000000000`,
    'hex',
  );
  return Buffer.concat([data.subarray(0, 2), exif, data.subarray(2)]);
}
