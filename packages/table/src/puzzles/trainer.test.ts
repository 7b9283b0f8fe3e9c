import { scratchStore } from '@parlor/ai/testing';
import { defineGame } from '@parlor/arena/game-files';
import { PuzzleSet } from '@parlor/arena/puzzles';
import { GAMES } from '@parlor/arena/testing';
import { range } from '@parlor/core';
import { household, playedRecord, storeGame } from '@parlor/persistence/testing';
import { inlinePool } from '@parlor/platform';
import { describe, expect, it } from 'vitest';
import { groupCommit } from '../live/index.ts';
import { type Course, type Learner, puzzleRules, Trainer } from './index.ts';

const dependencies = { pool: inlinePool, tables: scratchStore() };

const nim = defineGame({
  name: 'nim',
  seats: [2, 2],
  setup: () => ({ sticks: 41, seat: 0 }),
  actor: ({ sticks, seat }) => (sticks > 0 ? seat : undefined),
  choices: ({ sticks }) => [1, 2, 3].filter((taken) => taken <= sticks),
  apply: ({ sticks, seat }, taken) => ({ sticks: sticks - taken, seat: 1 - seat }),
  scores: ({ seat }) => [seat, 1 - seat],
  bots: { one: () => 1 },
});

/** A trainer whose clock stands at some day after today, and a way to answer the next puzzle. */
function training(learner: Learner = {}) {
  const today = new Date();
  const at = { day: 0, hour: 12, learner };
  const now = () => new Date(today.getFullYear(), today.getMonth(), today.getDate() + at.day, at.hour);
  const trainer = new Trainer(now);
  const next = (course: Course) => trainer.next(at.learner, course, dependencies);
  async function answer(course: Course, right: boolean, id?: string) {
    id ??= (await next(course))?.id ?? '';
    const { remark, kept } = await trainer.record(at.learner, course, { id, right }, dependencies);
    if (kept) at.learner = { kept: JSON.parse(JSON.stringify(kept)) };
    return remark;
  }
  return { at, now, trainer, next, answer, overview: (game = nim) => trainer.overview(at.learner, [game]) };
}

describe('the daily five', () => {
  const daily: Course = { game: nim, mode: 'daily' };

  it("are those of the date's seed, and end after five", async () => {
    const { at, now, trainer, next, answer, overview } = training();
    const seed = Number(now().toLocaleDateString('sv').replaceAll('-', ''));
    const set = new PuzzleSet(nim, {}, seed);
    for (const index of range(5)) {
      const { id = '', count, last } = (await next(daily)) ?? {};
      expect([count, last]).toEqual([`${index + 1} of 5`, index === 4]);
      expect(await trainer.position({}, daily, id, dependencies)).toEqual(
        (await set.at(index, dependencies))?.record,
      );
      await answer(daily, index !== 1);
      expect(await answer(daily, true, id)).toContain('does not count');
    }
    expect(await next(daily)).toBeUndefined();
    expect(overview().games[0].choices[0]).toMatchObject({
      open: false,
      summary: expect.stringMatching(/^✓ ✗ ✓ ✓ ✓ +4 of 5/),
    });
    at.day = -1;
    expect(await trainer.position({}, daily, `${seed}-0`, dependencies)).toBeUndefined();
  });

  it('make a streak, which a missed day ends', async () => {
    const { at, answer, overview } = training();
    const streaks = [];
    for (at.day of [0, 1, 2, 4]) {
      streaks.push(overview().streak.match(/\d+/)?.[0]);
      for (const index of range(5)) await answer(daily, index > 2);
      streaks.push(overview().streak.match(/\d+/)?.[0]);
    }
    expect(streaks).toEqual([undefined, '1', '1', '2', '2', '3', undefined, '1']);
  });
});

describe('the endless run', () => {
  const run: Course = { game: nim, mode: 'run' };

  it('waits with the same puzzle, and follows the level up and down', async () => {
    const { next, answer } = training();
    expect(await next(run)).toEqual(await next(run));
    const wanted = async () => Number((await next(run))?.id.at(-1));
    const first = await wanted();
    for (let count = 0; count < 20; count++) await answer(run, true);
    expect(await wanted()).toBeGreaterThan(first);
    for (let count = 0; count < 20; count++) await answer(run, false);
    expect(await wanted()).toBe(1);
  });

  it.each([null, 'text', { streak: -1 }, { streak: 1, streakDay: 0, games: [{ game: 'nim', level: 99 }] }])(
    'starts afresh from %j',
    async (kept) => expect((await training({ kept }).next(run))?.count).toBe('Level 1.5'),
  );

  it('is offered under the sets of rules that are exact', () => {
    expect([...puzzleRules(GAMES.mancala).keys()]).toEqual(['standard', 'kalah']);
  });
});

describe("one's own blunders", () => {
  const course: Course = { game: GAMES.mancala, mode: 'blunders' };

  async function withBlunders(count: number) {
    const { database, bo, cy } = await household();
    storeGame(database, playedRecord('mancala'), [bo, cy]);
    for (const step of range(count))
      database.run("INSERT INTO blunders VALUES (NULL, ?, 'mancala', 1, ?, 0, 10, 1)", [bo.id, step % 2]);
    const commit = groupCommit(database);
    return { ...training({ database, commit, who: bo }), other: { database, commit, who: cy } };
  }

  it('come back at growing intervals, until they are answered rightly', async () => {
    const { at, next, answer } = await withBlunders(1);
    const days = [];
    for (; at.day < 200; at.day++) {
      at.hour = at.day % 2 === 0 ? 23 : 1;
      if ((await next(course)) === undefined) continue;
      days.push(at.day);
      await answer(course, days.length === 7);
      expect(await next(course)).toBeUndefined();
    }
    expect(days).toEqual([1, 3, 7, 15, 31, 63, 95]);
  });

  it('come ten a day, and to nobody else', async () => {
    const { at, trainer, next, answer, overview, other } = await withBlunders(13);
    const summary = () => overview(GAMES.mancala).games[0].choices[2].summary;
    expect(summary()).toBe('The next comes back tomorrow');
    at.day = 1;
    expect(summary()).toBe('10 are back today');
    const { id = '' } = (await next(course)) ?? {};
    expect(await trainer.position(at.learner, course, id, dependencies)).toHaveProperty('played');
    for (const stranger of [other, {}]) {
      expect(await trainer.position(stranger, course, id, dependencies)).toBeUndefined();
      expect((await trainer.record(stranger, course, { id, right: true }, dependencies)).remark).toContain(
        'not count',
      );
    }
    for (const index of range(10)) await answer(course, index > 0);
    expect([await next(course), summary()]).toEqual([undefined, 'The next comes back tomorrow']);
    at.day = 3;
    expect([summary(), (await next(course))?.id]).toEqual(['4 are back today', id]);
  });
});
