import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

export interface Folders {
  /** What the user would miss. */
  readonly data: string;
  /** What can be computed again. */
  readonly cache: string;
  readonly maps: string;
  readonly games: string;
  /** Saved sets of rules, in a folder for each game. */
  readonly rules: string;
}

/** The platform's usual folders, or all under `PARLOR_HOME`. They need not exist yet. */
export function userFolders(home: string | undefined = process.env.PARLOR_HOME): Folders {
  const { data, cache } = home
    ? { data: resolve(home), cache: resolve(home, 'cache') }
    : envPaths('parlor', { suffix: '' });
  return { data, cache, maps: join(data, 'maps'), games: join(data, 'games'), rules: join(data, 'rules') };
}
