import { GAME_NAMES } from '@parlor/arena/testing';
import { accept } from '@parlor/core';
import { finishedGames } from '@parlor/persistence';
import { household } from '@parlor/persistence/testing';
import { expect, test } from 'vitest';
import { HistoryPage } from '../history/history-page.tsx';
import { openApp, openTable } from '../testing/index.tsx';

/** Small enough to be solved, and played, in a moment. */
const QUICK = {
  risk: { players: ['you', 'random'], maxTurns: 1 },
  farkle: { players: ['you', 'master'], set: ['target=1000'] },
  yatzy: { players: ['you', 'master'], set: ['order=forced'] },
  mia: { players: ['you', 'master'], set: ['points=2'] },
  mancala: { players: ['you', 'master'], set: ['stones=1'] },
};
const RESULT = /r rematch/;

/** Plays to the end, each move as the coach advises. `rank` picks another than its best. */
async function followHints(app, rank = []) {
  for (;;) {
    const shown = await app.until(/r rematch|h hint|n don't ask again/);
    if (RESULT.test(shown)) return shown;
    if (shown.includes("n don't ask again")) {
      await app.press('n');
      continue;
    }
    await app.press('h');
    const hint = await app.until('Enter play it');
    await app.press(...rank, hint.includes('s one step') ? 's' : 'enter');
  }
}

test.each(GAME_NAMES)('%s can be played from the hints alone, and then reviewed', async (game) => {
  const app = await openTable(game, QUICK[game]);
  await followHints(app);
  await app.press('v');
  const review = await app.until('Costliest moves of Player 1');
  expect(review).toMatch(/Review · .*\((exact|estimates)\)/);
  expect(review).toMatch(/start +luck +mistakes.*result/);
  expect(review).toContain('None: no move cost anything.');
});

test('the review names the worst move by turn and dice, hides the better one, and opens its position', async () => {
  const app = await openTable('yatzy', QUICK.yatzy);
  await followHints(app, ['up']);
  await app.press('v');
  const review = await app.until('The better move is hidden');
  const [, turn] = /(Turn \d+, throw \d) +(\d ){5} *−\d+\.\d+% \w+ /.exec(review);
  expect(review).not.toContain('Better: ');
  await app.press('b');
  expect(app.text()).toContain('Better: ');
  await app.press('s');
  expect(await app.until(/Step \d+ of/)).toMatch(new RegExp(`${turn}: +−\\d.*\\n Better: \\w+`));
});

test.each([
  ['refused', 'escape', null],
  ['taken', 'enter', 'assisted'],
])(
  'a game in which a hint was %s is kept, ranked or not, and reviewed from the history',
  async (_, answer, unranked) => {
    const { database, bo } = await household();
    const options = { database: accept(database) };
    const app = await openTable('mancala', { ...QUICK.mancala, ...options, profiles: [bo] });
    await app.until('h hint');
    await app.press('h');
    await app.until('not count on the leaderboard');
    await app.press(answer);
    while (!RESULT.test(await app.until(/Enter (sow|play it)|r rematch/))) await app.press('right', 'enter');
    expect(finishedGames(database, 0, 1)).toMatchObject([{ unranked }]);

    const history = await openApp(<HistoryPage />, options);
    await history.press('v');
    const review = await history.until('Costliest moves of Player 1');
    await history.press('escape', 'enter', 'v');
    await history.until(review);
  },
);

test("Mancala's preview follows an open hint", async () => {
  const app = await openTable('mancala', QUICK.mancala);
  await app.until('h hint');
  await app.press('h');
  await app.until('Enter play it');
  await app.press('down');
  const [, second] = [...app.text().matchAll(/│ +hole (\d)/g)].map(([, hole]) => hole);
  expect(app.text()).toMatch(new RegExp(`[▲▼]${second}`));
});
