import { homedir } from 'node:os';
import { resolve } from 'node:path';

/** A path as it is typed, pasted or dropped on a terminal: perhaps in quotes, with `\ ` for a space, or from `~`. */
export const unquotedPath = (typed: string): string =>
  typed
    .trim()
    .replace(/^['"]|['"]$/g, '')
    .replaceAll('\\ ', ' ')
    .replace(/^~(?=$|[\\/])/, () => homedir());

export const typedPath = (typed: string): string => resolve(unquotedPath(typed));
