import { range, replay } from '@parlor/core';
import { inlinePool } from '@parlor/platform';
import { expect, test } from 'vitest';
import { runWith } from '../outside/testing/index.ts';
import { poolExecutor } from './executor.ts';
import { sampleBlocks, sampleRecord } from './samples.ts';
import { Schedule } from './schedule.ts';
import { runTournament } from './testing/index.ts';

test('each of a hundred players gets its games against several others, from a small part of the run', () => {
  const run = runWith(
    'mia',
    [],
    range(100).map(() => 'random'),
    { seats: 2, gamesEach: 20 },
  );
  const schedule = new Schedule(run);
  const blocks = [...sampleBlocks(run, 10)].map((index) => schedule.blockAt(index));
  expect(blocks.length).toBeLessThanOrEqual(500);
  for (const player of range(100))
    expect(
      new Set(blocks.flatMap(({ order }) => (order.includes(player) ? order : []))).size,
    ).toBeGreaterThan(5);
});

test('samples are the games of their numbers, and change no result', async () => {
  const run = runWith('mia', [], ['random', 'honest', 'bluffer'], { seats: 2, gamesEach: 9 });
  const sampling = { blocks: sampleBlocks(run, 6), games: [] };
  const summary = await runTournament(run, { executor: poolExecutor(inlinePool), sampling });
  expect(summary).toEqual(await runTournament(run, { executor: poolExecutor(inlinePool) }));
  expect(sampling.games.length).toBe(2 * sampling.blocks.size);
  for (const sample of sampling.games) {
    const { players, scores } = summary.results[sample.number - 1];
    expect([sample.players, replay(run.game, sampleRecord(run, sample)).value.outcome.scores]).toEqual([
      players,
      scores,
    ]);
  }
});
