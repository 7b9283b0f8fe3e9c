import { isOutside, lineUp } from '@parlor/arena';
import { planRun } from '@parlor/arena/runs';
import { GAMES } from '@parlor/arena/testing';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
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
