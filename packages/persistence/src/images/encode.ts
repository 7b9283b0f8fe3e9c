import { PNG } from 'pngjs';
import { type Avatar, AVATAR_SIDE } from './avatar.ts';

const RGB = 2;

export function pngOf(avatar: Avatar): Buffer {
  const png = new PNG({ width: AVATAR_SIDE, height: AVATAR_SIDE });
  png.data = Buffer.from(avatar);
  return PNG.sync.write(png, { colorType: RGB, inputColorType: RGB, inputHasAlpha: false });
}
