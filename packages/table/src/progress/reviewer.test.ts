import { GAMES } from '@parlor/arena/testing';
import { countUnreviewed, gameToReview, removeUser, storedProgress } from '@parlor/persistence';
import { household, playedRecord, scratchDatabase, storeGame } from '@parlor/persistence/testing';
import { inlinePool } from '@parlor/platform';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, test, vi } from 'vitest';
import * as z from 'zod';
import { openLive, scratchReviewer } from '../testing/index.ts';

const SHORT = ['target=1000'];

test.each([false, true])('hinted, warned and undone moves do not count (served: %s)', async (served) => {
  const { database, bo } = await household();
  const live = await openLive('farkle', ['you', 'cautious'], {
    set: SHORT,
    database,
    profiles: [bo],
    served,
  });
  const [mover] = live.clients;
  const helped = [mover.known.step];
  await mover.send({ type: 'prefer', tutor: true });
  await mover.send({ type: 'play', action: { keep: [5, 5], then: 'bank' } });
  await expect.poll(() => mover.known.coach?.type, { timeout: 20_000 }).toBe('warning');
  await mover.send({ type: 'insist' });
  await mover.send({ type: 'prefer', tutor: false });
  helped.push(mover.known.step);
  await mover.send({ type: 'hint' });
  await mover.play();
  helped.push(mover.known.step);
  await mover.play();
  expect(await mover.send({ type: 'undo' })).toBeUndefined();
  await mover.play();
  const own = [];
  while (mover.known.outcome === null) {
    own.push(mover.known.step);
    await mover.play();
  }
  expect(own.length).toBeGreaterThan(0);
  expect(gameToReview(database, 1)).toMatchObject({ ownSteps: new Set(own), unaided: false });

  await scratchReviewer(database).catchUp();
  const [progress] = storedProgress(database, bo);
  expect(progress).toMatchObject({ game: 'farkle', games: 1, reviewed: 1, bests: [] });
  expect(progress.decisions).toBeLessThanOrEqual(own.length);
  for (const { step } of blundersOf(database, bo)) expect(helped).not.toContain(step);
});

const blundersOf = (database, { id }) =>
  database.rows(z.any(), 'SELECT number, step, seat, cost FROM blunders WHERE profile = ?', [id]);

test('two reviewers on one file count each game once, and the sums are those of the games', async () => {
  const folder = scratchFolder();
  const { database, bo, cy } = await household(folder);
  const records = [1, 2, 3, 4].map((seed) => playedRecord('farkle', seed, SHORT));
  for (const record of records) storeGame(database, record, [bo, cy]);
  storeGame(database, records[0]);
  expect(countUnreviewed(database, bo, 'farkle')).toBe(4);
  await Promise.all([database, await scratchDatabase(folder)].map((own) => scratchReviewer(own).catchUp()));

  const [{ games, recent, cost, slips, blunders, bests }] = storedProgress(database, bo);
  expect([games, recent.map(({ number }) => number), countUnreviewed(database)]).toEqual([
    4,
    [1, 2, 3, 4],
    0,
  ]);
  for (const parts of [recent, slips])
    expect(parts.reduce((sum, part) => sum + part.cost, 0)).toBeCloseTo(cost, 9);
  const listed = blundersOf(database, bo);
  expect(listed).toHaveLength(blunders);
  expect(blunders).toBeGreaterThan(0);
  for (const { number, step, seat, cost: size } of listed) {
    expect([seat, records[number - 1].steps[step].seat]).toEqual([0, 0]);
    expect(size).toBeGreaterThanOrEqual(GAMES.farkle.coach.scale.blunder);
  }
  expect(bests).toMatchObject([{ kind: 'cost', rules: 'target=1000, at most 6 turns' }]);
});

test('a game without its file, its coach or a sound record is passed over once', async () => {
  const { database, bo } = await household();
  const record = playedRecord('farkle', 1, SHORT);
  storeGame(database, { ...record, game: 'pig' }, [bo]);
  storeGame(database, { ...record, steps: record.steps.toReversed() }, [bo]);
  storeGame(database, playedRecord('mia'), [bo]);
  const run = vi.fn(inlinePool.run);
  const reviewer = scratchReviewer(database, {
    games: [{ ...GAMES.mia, coach: undefined }],
    pool: { ...inlinePool, run },
  });
  await reviewer.catchUp();
  await reviewer.catchUp();
  expect(run).toHaveBeenCalledTimes(2);
  expect(storedProgress(database, bo)).toMatchObject([
    { game: 'farkle', games: 1, reviewed: 0, bests: [] },
    { game: 'mia', games: 1, reviewed: 0, bests: [{ kind: 'score' }] },
    { game: 'pig', games: 1, reviewed: 0 },
  ]);
});

test('a review that is cut off waits for the next time, and outlives a profile', async () => {
  const { database, ada, bo, cy } = await household();
  storeGame(database, playedRecord('mia'), [bo, cy]);
  const first = scratchReviewer(database);
  await Promise.all([first.catchUp(), first.close()]);
  expect(countUnreviewed(database)).toBe(1);
  const again = scratchReviewer(database).catchUp();
  removeUser(database, ada, 'Cy');
  await again;
  expect(storedProgress(database, bo)).toMatchObject([{ game: 'mia', reviewed: 1 }]);
});
