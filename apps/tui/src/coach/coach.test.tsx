import { ALL_GAMES } from '@parlor/arena/testing';
import { resumeGame } from '@parlor/persistence';
import { inlinePool } from '@parlor/platform';
import { expect, onTestFinished, test, vi } from 'vitest';
import { NO_OFFERS, openRisk } from '../risk/testing/table.ts';
import { openTable } from '../testing/index.tsx';

/** Small enough to be solved, and played, in a moment. */
const QUICK = {
  risk: { players: ['you', 'random'], maxTurns: 1 },
  farkle: { players: ['you', 'master'], set: ['target=1000'] },
  yatzy: { players: ['you', 'master'], set: ['order=forced'] },
  mia: { players: ['you', 'master'], set: ['points=2'] },
  mancala: { players: ['you', 'master'], set: ['stones=1'] },
};

async function rollAndLook(app) {
  await app.until(/Enter roll|d roll/);
  await app.press('d');
  await app.until('l look');
  await app.press('l');
}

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

test('the tutor starts on its table before the first move, which need not wait for it', async () => {
  const load = vi.fn((specs, onProgress) => {
    if (specs.length === 0) return Promise.resolve({});
    onProgress?.('Solving Farkle', 0.5);
    return new Promise(() => undefined);
  });
  const options = {
    players: ['you', 'cautious'],
    preferences: { tutor: true },
    services: { tables: { load } },
  };
  const app = await openTable('farkle', options);
  await app.until('Ways to keep');
  await expect.poll(() => load.mock.calls.flatMap(([specs]) => specs)).toHaveLength(1);
  await app.press('down', 'b');
  await app.until(/Solving Farkle[^]*50%[^]*done once and kept[^]*y play it unchecked/);
  await app.press('y');
  await app.until('Player 1 banks 500');
  expect(resumeGame(app.database, ALL_GAMES, 1).assisted).toBe(false);
});

test('the tutor stops a blunder, which can be taken back, bettered or played anyway', async () => {
  const bankTooLittle = async () => {
    const app = await openTable('farkle', { ...QUICK.farkle, preferences: { tutor: true } });
    await app.until('Ways to keep');
    await app.press('down', 'down', 'b');
    expect(await app.until('That would be a blunder')).toMatch(
      /−18\.2%[^]*Yours: +keep 5 5 and bank[^]*Better: keep 5 5 5 and bank/,
    );
    return app;
  };
  const takenBack = await bankTooLittle();
  // A second tap of Enter is the safe way.
  await takenBack.press('enter');
  expect(takenBack.text()).toMatch(/two fives/);
  // A good move goes through unremarked.
  await takenBack.press('up', 'b');
  await takenBack.until(/Player 1 ■+\S* +500\b/);

  const bettered = await bankTooLittle();
  await bettered.press('b');
  await bettered.until(/Player 1 ■+\S* +500\b/);

  const insisted = await bankTooLittle();
  await insisted.press('y');
  await insisted.until(/Player 1 ■+\S* +100\b/);
});

test('at a shared keyboard the coach is silent until the roll is uncovered, and gone with it', async () => {
  const app = await openTable('mia', { players: ['you', 'you'] });
  await rollAndLook(app);
  await app.until('Enter uncover');
  const covered = app.text();
  await app.press('h', 't');
  expect(app.text()).toBe(covered);
  await app.press('enter', 'h');
  await app.until('Enter play it');
  await app.press('enter');
  expect(await app.until(/Enter roll|c check/)).not.toMatch(/The coach|your roll/);
});

test('a hint asked for while a bot thinks is put off, and leaves the game unassisted', async () => {
  // With the clock stopped, the question just answered stays on the screen.
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  let thinking = false;
  const run = (task, input) => (thinking ? new Promise(() => undefined) : inlinePool.run(task, input));
  const services = { botThread: { ...inlinePool, run } };
  const app = await openTable('mia', { players: ['you', 'honest'], services });
  await rollAndLook(app);
  await app.until('Enter announce');
  thinking = true;
  await app.press('enter', 'h');
  expect(app.text()).toContain('h wait for your turn');
  expect(app.text()).not.toContain('The coach');
  expect(resumeGame(app.database, ALL_GAMES, 1).assisted).toBe(false);
});

test("Risk's staged armies give way to a hint that is played, and u takes back one of them", async () => {
  const app = await openRisk({ width: 120, height: 40 });
  const [income] = /\d+ armies to place/.exec(await app.play('a'));
  expect(await app.play('enter', 'u')).toMatch(new RegExp(`Turn 1[^]*${income}`));
  await app.play('a', 'h');
  await app.until('Enter play it');
  await app.press('enter');
  expect(await app.play()).not.toMatch(/\d\+\d|All placed/);
});

test("the tutor checks Risk's placements and blitzes, and undo takes back a whole blitz", async () => {
  const run = vi.fn(inlinePool.run);
  const checked = () => run.mock.calls.flatMap(([, input]) => input.alsoValue?.type ?? []);
  const app = await openRisk({
    width: 120,
    height: 40,
    services: { pool: { ...inlinePool, run } },
    preferences: { ...NO_OFFERS, tutor: true },
  });
  const insist = async (key, wanted) => {
    await app.press(key);
    if ((await app.until(new RegExp(`play mine anyway|${wanted}`))).includes('anyway')) await app.press('y');
    return app.until(new RegExp(wanted));
  };
  await app.play();
  await insist('a', 'Enter \\+1');
  await app.press('a');
  const before = await insist('enter', 'attack from here');
  await app.press('enter');
  await insist('b', 'Enter move in');
  expect(checked()).toEqual(['place', 'place', 'attack']);
  await app.press('u');
  expect(await app.until('attack from here')).toBe(before);
});

test('h says to wait while a bot moves, until the turn has come', async () => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const run = (task, input) => released.then(() => inlinePool.run(task, input));
  const services = { botThread: { ...inlinePool, run } };
  const app = await openTable('farkle', { players: ['you', 'cautious'], services });
  await app.until(/farkles on the first throw[^]*Space skip/);
  await app.press('h');
  expect(app.text()).toContain('h wait for your turn');
  release();
  expect(await app.until('h hint')).not.toContain('The coach');
});

test("Farkle's dice follow an open hint, and go back to the player's own pick", async () => {
  const app = await openTable('farkle', QUICK.farkle);
  await app.until('Ways to keep');
  await app.press('down', 'down', 'h');
  expect(await app.until('Enter play it')).toContain('three fives  +500');
  await app.press('escape');
  expect(app.text()).toContain('two fives  +100');
});

test("Yatzy's dice follow an open hint", async () => {
  const app = await openTable('yatzy', QUICK.yatzy);
  await app.until('h hint');
  await app.press('1', '2', '3', '4', '5', 'h');
  await app.until('Enter play it');
  await app.press('down');
  expect(app.text()).toMatch(/Enter keeps 3, throws 4 dice[^]*throw all five again.*\n│ +keep 3 /);
});

test("Mia's buttons follow an open hint", async () => {
  const app = await openTable('mia', QUICK.mia);
  await rollAndLook(app);
  await app.until('Enter announce');
  await app.press('h');
  await app.until('Enter play it');
  await app.press('down');
  const [, second] = [...app.text().matchAll(/│ +announce (\w+)/g)].map(([, value]) => value);
  expect(app.text()).toContain(`Announce ${second}`);
});
