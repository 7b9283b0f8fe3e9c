// An earlier commit of Parlor, as the baseline of work that no other program does.
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { mediansOf, run } from '../../support/measure.ts';
import type { Line } from './line.ts';

const COMMIT = '1262f1c';
const CACHE = resolve('build', `parlor-${COMMIT}`);

function build(): void {
  const unfinished = `${CACHE}.partial`;
  const archive = join(unfinished, 'source.tar');
  rmSync(unfinished, { recursive: true, force: true });
  mkdirSync(unfinished, { recursive: true });
  run(['git', 'archive', '--output', archive, COMMIT]);
  run(['tar', '-xf', archive, '-C', unfinished]);
  run([process.execPath, join(unfinished, 'scripts', 'run.mjs'), 'prepare']);
  renameSync(unfinished, CACHE);
}

function findOrBuild(): string | undefined {
  const named = process.env.PARLOR_EARLIER;
  try {
    if (named === undefined && !existsSync(CACHE)) {
      console.error(`Building commit ${COMMIT} in ${CACHE}…`);
      build();
    }
    const folder = named ?? CACHE;
    if (!existsSync(join(folder, 'dist'))) throw new Error(`${folder} holds no build.`);
    return folder;
  } catch (error) {
    console.error(`Commit ${COMMIT} cannot be had, so its lines have no ratio. ${String(error)}`);
    return undefined;
  }
}

let earlier: { readonly folder: string | undefined } | undefined;

/**
 * A line that sets this Parlor beside the earlier one, the two taking turns. `measure` is handed the folder of the
 * one to run, and a folder for that one's data, since the earlier cannot open a newer database.
 */
export function besideEarlier(
  line: Pick<Line, 'work' | 'unit' | 'remark'>,
  rounds: number,
  scratch: string,
  measure: (checkout: string, home: string) => number,
): Line {
  const { folder } = (earlier ??= { folder: findOrBuild() });
  const checkouts = folder === undefined ? ['.'] : ['.', folder];
  const [ours, baseline] = mediansOf(
    rounds,
    checkouts.map((checkout, index) => () => measure(checkout, join(scratch, `home-${index}`))),
  );
  return { ...line, ours, against: `commit ${COMMIT}`, baseline };
}
