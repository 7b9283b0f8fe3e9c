import { expect, test } from 'vitest';
import { HOME } from '../testing/home.ts';
import { openApp, openTable } from '../testing/index.tsx';

const menuKeys = (screen) =>
  Object.fromEntries(
    [...screen.matchAll(/^ (\w) {2}(\w+(?: \w+)?)/gm)].map(([, key, title]) => [title, key]),
  );

test('leaving a table leads home, where Continue has joined the menu and no other key has changed', async () => {
  const app = await openApp();
  const before = menuKeys(await app.until(HOME));
  await app.press('2', 'enter');
  await app.until('Ways to keep');
  await app.press('down', 'b');
  await app.until('Player 1 banks 500');
  await app.press('escape', 'enter');
  expect(menuKeys(await app.until(HOME))).toEqual({ ...before, Continue: 'c' });
  await app.press('c', 'enter');
  await app.until('Player 1 banks 500');
});

test('q asks to leave a table, of which nothing is saved before the first move', async () => {
  const app = await openTable('yatzy', { players: ['you'] });
  await app.until('h hint');
  await app.press('q');
  expect(app.text()).toContain('nothing to save');
});

test('Enter leads through the rows that a sign-up lacks, and each entry of the menu then has its own key', async () => {
  const app = await openApp();
  await app.press('u', 'Ada');
  expect(app.text()).toMatch(/Ada▏[^]*password +needed[^]*Enter on to password/);
  await app.press('enter', 'why?', 'enter', 'why', 'enter');
  await app.until('The two passwords differ');
  await app.press('?', 'enter');
  const keys = Object.values(menuKeys(await app.until('logged in as Ada')));
  expect(new Set(keys).size).toBe(14);
});

test('? shows the rules even on a row that takes typing', async () => {
  const app = await openApp();
  await app.press('5', 'Bo', '?');
  expect(app.text()).toContain('─ Help');
  await app.press('escape');
  expect(app.text()).toContain('‹ Bo (guest) ›');
});

test('a seat lists who can take it, and keeps the chosen one in sight', async () => {
  const app = await openApp();
  await app.press('1', 'down', 'down');
  expect(app.text()).toMatch(/\n {2}guest · \w+ · /);
  await app.press('left');
  const [, last] = /‹ (\w+) ›/.exec(app.text());
  expect(app.text()).toMatch(new RegExp(` · ${last} *\\n`));
});

test.each(['farkle', 'yatzy', 'mia', 'mancala'])(
  'at 80×24, %s shows how to leave and to ask the coach',
  async (game) => {
    const app = await openTable(game, { players: ['you', 'random'] });
    expect(await app.until('h hint')).toContain('Esc leave');
  },
);

test('the row of rules steps through the sets, keeps unsaved settings, and saves and deletes a set', async () => {
  const app = await openApp(undefined, { height: 40 });
  await app.press('2', 'down', 'down', 'down', 'right');
  expect(app.text()).toMatch(/rules +‹ boxed ›[^]*target +10000[^]*opening +500/);
  await app.press('down', 'right', 'up');
  expect(app.text()).toMatch(/‹ not saved ›[^]*target +15000/);
  await app.press('right');
  expect(app.text()).toMatch(/‹ standard ›[^]*target +5000/);
  await app.press('left', 's', 'Boxed', 'enter');
  await app.until('already a set');
  await app.press(' long', 'enter');
  expect(await app.until('‹ Boxed long ›')).toMatch(/target +15000/);
  await app.press('d', 'enter');
  expect(await app.until('‹ not saved ›')).not.toContain('Boxed long');
});

test('a setting is shown only while it has an effect', async () => {
  const app = await openApp(undefined, { height: 40 });
  await app.press('3', 'down', 'down', 'down');
  expect(app.text()).not.toMatch(/^ +joker/m);
  await app.press('right');
  expect(app.text()).toMatch(/‹ yahtzee ›[^]*joker +forced/);
});
