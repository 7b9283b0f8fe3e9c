import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { folded } from '@parlor/core';
import { MAP_LIMITS, type MapPictures, picturesOf } from '@parlor/core/risk';
import { MEGABYTE, readBytes, readText } from '@parlor/platform';
import { BMP } from 'image-size/types/bmp';
import { GIF } from 'image-size/types/gif';
import { JPG } from 'image-size/types/jpg';
import { PNG } from 'image-size/types/png';

/** A phone decodes and traces the picture. The bytes leave room for a bitmap of that many pixels. */
export const PICTURE_LIMITS = { bytes: 16 * MEGABYTE, pixels: 4_000_000 };

/** None of these can hold a script, as SVG can. */
const FORMATS = Object.entries({ 'image/bmp': BMP, 'image/gif': GIF, 'image/jpeg': JPG, 'image/png': PNG });

export interface Picture {
  readonly type: string;
  readonly bytes: Buffer;
}

/** Undefined for a file that is gone, damaged, too large or no picture. */
export async function readPicture(path: string): Promise<Picture | undefined> {
  try {
    const bytes = await readBytes(path, PICTURE_LIMITS.bytes);
    const format = FORMATS.find(([, header]) => header.validate(bytes));
    if (format === undefined) return undefined;
    const { width, height } = format[1].calculate(bytes);
    return width > 0 && height > 0 && width * height <= PICTURE_LIMITS.pixels
      ? { type: format[0], bytes }
      : undefined;
  } catch {
    return undefined;
  }
}

/** The paths of the pictures that a map's file names, if both are fit to serve. */
export async function findPictures(mapFile: string): Promise<MapPictures | undefined> {
  const named = picturesOf(await readText(mapFile, MAP_LIMITS.bytes).catch(() => ''));
  if (named === undefined) return undefined;
  const folder = dirname(mapFile);
  // Maps come from strangers. A name is only looked up among the folder's plain files, so no path or link leads out.
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const files = entries.filter((entry) => entry.isFile()).map(({ name }) => name);
  const pathOf = async (name: string): Promise<string | undefined> => {
    // Most maps were made on Windows, where the letter case does not count.
    const file = files.includes(name) ? name : files.find((other) => folded(other) === folded(name));
    return file !== undefined && (await readPicture(join(folder, file))) ? join(folder, file) : undefined;
  };
  const [artwork, shapes] = [await pathOf(named.artwork), await pathOf(named.shapes)];
  return artwork && shapes ? { ...named, artwork, shapes } : undefined;
}
