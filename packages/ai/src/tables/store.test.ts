import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inlinePool } from '@parlor/platform';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, test, vi } from 'vitest';
import { runInParallel, workThrough } from './layers.ts';
import { SolverCache } from './store.ts';

const NUMBERS = [0.1, -2, 1e300];
const specFor = (key = 'sample-v1') => ({
  key,
  title: 'Solving',
  build: vi.fn(async () => Float64Array.from(NUMBERS)),
});
const load = async (folder, spec, options = {}, onProgress = undefined) =>
  (await new SolverCache({ folder, pool: inlinePool, ...options }).load([spec, spec], onProgress))[spec.key];

test('a table is built once, with progress, and then comes from the cache in shared memory', async () => {
  const [folder, spec, onProgress] = [scratchFolder(), specFor(), vi.fn()];
  await load(folder, spec, {}, onProgress);
  const table = await load(folder, spec, {}, onProgress);
  expect([...table]).toEqual(NUMBERS);
  expect(table.buffer).toBeInstanceOf(SharedArrayBuffer);
  expect(spec.build).toHaveBeenCalledOnce();
  expect(onProgress.mock.calls).toEqual([
    ['Solving', 0],
    ['Solving', 1],
  ]);
});

test.each([
  ['emptied', (file) => writeFileSync(file, '')],
  ['cut short', (file) => writeFileSync(file, readFileSync(file).subarray(0, -3))],
  ['changed in one byte', (file) => writeFileSync(file, readFileSync(file).fill(7, 40, 41))],
  ["replaced by another table's", (file) => renameSync(file.replace('sample', 'other'), file)],
])('a cache file that was %s is rebuilt', async (_, damage) => {
  const [folder, spec] = [scratchFolder(), specFor()];
  await load(folder, specFor('other-v1'));
  await load(folder, spec);
  damage(join(folder, 'sample-v1.table'));
  expect([...(await load(folder, spec))]).toEqual(NUMBERS);
  await load(folder, spec);
  expect(spec.build).toHaveBeenCalledTimes(2);
});

test('a fresh store ignores the cache', async () => {
  const [folder, spec] = [scratchFolder(), specFor()];
  await load(folder, spec);
  await load(folder, spec, { fresh: true });
  expect(spec.build).toHaveBeenCalledTimes(2);
});

test('a cache that cannot be written gives a warning, and the table', async () => {
  const [blocked, warn] = [join(scratchFolder(), 'a file'), vi.fn()];
  writeFileSync(blocked, '');
  expect([...(await load(blocked, specFor(), { warn }))]).toEqual(NUMBERS);
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('computed again next time'));
});

test('a parallel job does each unit once, layer by layer', async () => {
  const done = [];
  const task = {
    name: 'list',
    run: (parallel) => workThrough(parallel, (layer, unit) => done.push(`${layer}.${unit}`)),
  };
  await runInParallel({ pool: { ...inlinePool, size: 3 }, progress: () => {} }, task, {}, [2, 0, 1]);
  expect(done).toEqual(['0.0', '0.1', '2.0']);
});

test('only the tables last asked for stay in memory', async () => {
  const cache = new SolverCache({ folder: scratchFolder(), pool: inlinePool, fresh: true, keep: 2 });
  const [one, two, three] = ['one', 'two', 'three'].map(specFor);
  for (const spec of [one, two, one, three, one, two]) await cache.load([spec]);
  expect([one, two, three].map(({ build }) => build.mock.calls.length)).toEqual([1, 2, 1]);
});
