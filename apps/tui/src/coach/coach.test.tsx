import { GAME_IDS } from '@parlor/core';
import { expect, test } from 'vitest';
import { openTable } from '../testing/index.tsx';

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
    await app.until('Enter play it');
    await app.press(...rank, 'enter');
  }
}

test.each(GAME_IDS)('%s can be played from the hints alone, and then reviewed', async (game) => {
  const app = await openTable(game, QUICK[game]);
  await followHints(app);
  await app.press('v');
  const review = await app.until('Costliest moves of Player 1');
  expect(review).toMatch(/Review · .*\((exact|estimates)\)/);
  expect(review).toMatch(/start +luck +mistakes.*result/);
  expect(review).toContain('None: no move cost anything.');
});

test('a hint gives values and a reason, and says that they are exact', async () => {
  const app = await openTable('farkle', QUICK.farkle);
  await app.until('h hint');
  await app.press('h');
  const hint = await app.until('Enter play it');
  expect(hint).toMatch(/Your chance to win \(exact\)[^]*keep 5 5 5 and bank +60\.8%[^]*saves 500/);
  await app.press('down');
  expect(app.text()).toMatch(/farkle 28% of the time/);
  await app.press('escape');
  expect(app.text()).not.toContain('The coach');
});

test('the review names the worst move with a better one, and opens its position', async () => {
  const app = await openTable('yatzy', QUICK.yatzy);
  await followHints(app, ['up']);
  await app.press('v');
  const [, step] = /step (\d+) +−\d+\.\d+ \w+ .*[^]*Better: \w+/.exec(await app.until('Better: '));
  await app.press('enter');
  await app.until(`Step ${step - 1} of`);
});

test('the tutor stops a blunder, which can be taken back, bettered or played anyway', async () => {
  const bankTooLittle = async () => {
    const app = await openTable('farkle', { ...QUICK.farkle, preferences: { tutor: true } });
    await app.until('three fives');
    await app.press('down', 'b');
    expect(await app.until('That would be a blunder')).toMatch(
      /−18\.2%[^]*Yours: +keep 5 5 and bank[^]*Better: keep 5 5 5 and bank/,
    );
    return app;
  };
  const takenBack = await bankTooLittle();
  await takenBack.press('escape');
  expect(takenBack.text()).toMatch(/two fives/);
  // A good move goes through unremarked.
  await takenBack.press('up', 'b');
  await takenBack.until(/Player 1 ■+\S* +500\b/);

  const bettered = await bankTooLittle();
  await bettered.press('b');
  await bettered.until(/Player 1 ■+\S* +500\b/);

  const insisted = await bankTooLittle();
  await insisted.press('enter');
  await insisted.until(/Player 1 ■+\S* +100\b/);
});
