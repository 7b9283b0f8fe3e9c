import { GAMES } from '@parlor/arena/testing';
import { expect, test } from 'vitest';
import { openSetup, openTable } from '../testing/index.tsx';

const OVER = /Over in turn/;

/** Keeps the first way on offer and banks it where it may, and returns each screen that asked for one. */
async function playToTheEnd(app) {
  const screens = [];
  for (;;) {
    const screen = await app.until(/Ways to keep|Over in turn/);
    if (OVER.test(screen)) return screens;
    screens.push(screen);
    await app.press('down');
    const asking = app.text();
    await app.press(asking.includes('Bank from') ? 'a' : 'b');
    // The move is stored before it is shown.
    await expect.poll(app.text, { interval: 2, timeout: 60_000 }).not.toBe(asking);
  }
}

test('a whole game is played against a bot', async () => {
  const app = await openTable('farkle', { players: ['you', 'greedy'] });
  expect((await playToTheEnd(app)).length).toBeGreaterThan(5);
  expect(app.text()).toMatch(/(Player 1|greedy) wins/);
});

test('two people play a whole game with every rule on', async () => {
  const set = ['target=2000', 'minimum=350', 'three-farkles=on', 'final-round=on', 'combos=all'];
  const app = await openTable('farkle', { players: ['you', 'you'], set });
  const screens = (await playToTheEnd(app)).join('\n');
  for (const name of ['Player 1', 'Player 2']) expect(screens).toMatch(new RegExp(`${name} ─+ this turn`));
  expect(app.text()).toMatch(/Player \d wins/);
});

test.each([
  [80, 24],
  [120, 40],
])('six players all show at %i×%i', async (width, height) => {
  const players = ['you', 'random', 'easy', 'cautious', 'aggressive', 'greedy'];
  const app = await openTable('farkle', { players, width, height, set: ['target=1000'] });
  const [first] = await playToTheEnd(app);
  expect(first.match(/^ +[A-F] {2}.*[■□·]{8} +\d+/gm)).toHaveLength(6);
  expect(first.includes('Turns')).toBe(width === 120);
});

test('Enter makes no move that was not chosen, and a move shows what it would do', async () => {
  // This seed opens with 1 5 and four dice that score nothing.
  const app = await openTable('farkle', { players: ['you'], seed: 689 });
  await app.until('Pick the dice to keep');
  await app.press('enter', 'enter', 'down', 'enter', 'enter');
  expect(app.text()).toMatch(
    /Choose: a throws again, b banks\.[^]*Throw 4 dice · 16% farkle +Bank 150 → 150/,
  );
  await app.press('down');
  expect(app.text()).toMatch(/a one {2}\+100[^]*Throw 5 dice · 8% farkle/);
  await app.press('6');
  expect(app.text()).toContain('That die scores nothing.');
  await app.press('1', 'b');
  expect(app.text()).toContain('Set aside at least one die.');
  await app.press('2', 'right', 'enter');
  await app.until('Player 1 banks 50, and has 50.');
});

test('the table shows who has yet to open, and why a turn cannot be banked', async () => {
  const app = await openTable('farkle', { players: ['you'], seed: 689, set: ['opening=500'] });
  await app.until('Pick the dice to keep');
  await app.press('down', 'b');
  expect(app.text()).toMatch(/reach 500 to open, and this one has 150[^]*Bank from 500 · to open/);
  expect(app.text()).toMatch(/Player 1 500 to open/);
});

test('the form steps through the worths of a combination, and takes typed points or a multiple', async () => {
  const app = await openSetup(GAMES.farkle, { height: 40 });
  await app.until('five-of-a-kind');
  for (let row = 0; row < 30 && !app.text().includes('Points for five alike'); row++) await app.press('down');
  const after = async (...keys) => {
    await app.press(...keys);
    return /five-of-a-kind\W+([\w-]+)/.exec(app.text())[1];
  };
  expect(await after('right', 'right')).toBe('3x');
  expect(await after('6', 'x', 'x')).toBe('6x');
  expect(await after('2', '5', '5', '0')).toBe('2550');
});
