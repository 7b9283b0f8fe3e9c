import { isOutside, lineUp } from '@parlor/arena';
import { planRun, versionFor } from '@parlor/arena/runs';
import { planSweep } from '@parlor/arena/sweep';
import { GAMES } from '@parlor/arena/testing';
import { scratchFolder } from '@parlor/platform/testing';
import { describe, expect, test } from 'vitest';
import { RunStore } from './run-store.ts';

test('a stored run keeps its outside bot, though a built-in one has since got its name', async () => {
  const game = GAMES.farkle;
  const players = lineUp(game, [{ player: 'search' }, { player: 'random' }]);
  const run = planRun({ game, settings: game.settings.defaults, players, gamesEach: 2, seed: 1 }).value;
  const store = new RunStore(scratchFolder(), '0.1.0', () => undefined);
  const stored = await store.start(run, { bots: [{ name: 'search', words: ['mine'] }], reports: [] });
  stored.close();
  const resumed = await store.resume(run.id);
  resumed.stored.close();
  expect(resumed.run.players.map((seating) => isOutside(game, seating))).toEqual([true, false]);
});

/** Farkle, as it was or will be with another `greedy`. */
const revised = (revision) => ({
  ...GAMES.farkle,
  bots: GAMES.farkle.bots.map((bot) => (bot.name === 'greedy' ? { ...bot, revision } : bot)),
});

const requestFor = (game, names) => ({
  ...{ game, settings: game.settings.defaults, gamesEach: 2, seed: 1 },
  players: lineUp(
    game,
    names.map((player) => ({ player })),
  ),
});

const PLANNERS = {
  tournament: (request) => planRun(request).value,
  sweep: (request) =>
    planSweep({
      ...{ ...request, assignments: [], maps: [], maxTurns: null, independent: false },
      axes: [{ key: 'target', texts: ['1000', '2000'] }],
    }).value,
};

describe.each(Object.entries(PLANNERS))('a %s with a bot that has changed', (_, plan) => {
  const planned = (revision, names = ['greedy', 'random']) => plan(requestFor(revised(revision), names));

  test('has a new id for each revision, while one without that bot keeps its own', () => {
    expect(new Set([undefined, 1, 2].map((revision) => planned(revision).id)).size).toBe(3);
    expect(planned(1, ['easy', 'random']).id).toBe(planned(undefined, ['easy', 'random']).id);
  });

  test.each([undefined, 1])('is read back if revision %s finished it, and else not resumed', async (old) => {
    const store = new RunStore(scratchFolder(), '0.1.0', () => undefined);
    const run = planned(old);
    const resume = async (revision) => {
      const { stored } = await store.resume(run.id, [revised(revision)]);
      return stored;
    };
    (await store.start(run, { bots: [], reports: [] })).close();
    await expect(resume(2)).rejects.toThrow(`The run ${run.id} cannot go on: greedy played differently`);
    const stored = await resume(old);
    stored.finish();
    stored.close();
    (await resume(2)).close();
  });
});

test("a worker is asked for the bots' revisions, but a bot that plays alone has none", () => {
  const request = requestFor(revised(2), ['greedy', 'random']);
  expect(versionFor('0.1.0', planRun(request).value)).toBe('0.1.0+greedy.2');
  const alone = planRun({ ...requestFor(revised(2), ['greedy']), seats: 1, maxTurns: 9 }).value;
  expect([versionFor('0.1.0', alone), alone.revisions]).toEqual(['0.1.0', undefined]);
});
