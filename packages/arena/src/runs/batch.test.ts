import { range } from '@parlor/core';
import { expect, test } from 'vitest';
import { batchesOf } from './batch.ts';
import { runWith } from '../outside/testing/index.ts';

function batchSizes(count, gamesEach, options = {}) {
  const bots = range(count).map((index) => ({ name: `pupil ${index}` }));
  const run = runWith(
    'mia',
    bots,
    bots.map(({ name }) => name),
    { seats: 2, gamesEach, ...options },
  );
  return Array.from(batchesOf(run), ({ blocks }) => blocks);
}

test('a class of 11 plays 1,100 games in seven batches, so each bot starts 14 times', () => {
  expect(batchSizes(11, 20)).toEqual([55, 55, 55, 110, 110, 110, 55]);
});

test.each([
  ['a single table', 2, 120, 1],
  ['a short run', 11, 2, 7],
  ['a large class', 30, 120, 150],
])('the first batch of %s', (_, count, gamesEach, blocks) => {
  expect(batchSizes(count, gamesEach)[0]).toBe(blocks);
});

// An outside bot's process lives for one batch, so the split decides what a bot that counts or learns will play.
test.each([{ records: true }, { watch: true }])(
  '%j does not change the batches of outside bots',
  (options) => {
    expect(batchSizes(2, 5000, options)).toEqual(batchSizes(2, 5000));
  },
);
