import { GAMES } from '@parlor/arena/testing';
import { accept } from '@parlor/core';
import { expect, test } from 'vitest';
import { choose } from '../testing/home.ts';
import { openApp, openSetup, openTable } from '../testing/index.tsx';

const openPad = (game, set = []) => openTable(GAMES[game].scorePad, { players: ['you', 'you'], set });

test('a Yatzy pad takes dice or points, refuses with the reason, undoes, and is continued', async () => {
  const app = await openPad('yatzy');
  await app.until('1-6 dice');
  await app.press('3', '3', '1', 'backspace', '3', '5', '5', 'o', 'enter');
  expect(app.text()).toMatch(/Full house +19/);
  await app.press('down', '7', 'enter');
  expect(app.text()).toContain('Ones takes 0, 1, 2, 3, 4 or 5, not');
  await app.press('4', 'enter');
  expect(app.text()).toMatch(/Ones +· +4/);
  await app.press('u');
  expect(app.text()).toMatch(/Total +19 +0/);
  await app.press('6', '6', '1', '2', '4', 'tab');
  expect(app.text()).toContain('throw 1 of 3');
  await app.press('4', '5', 'enter', '6', '2', '2');
  expect(app.text()).toContain('keeps 6 6, throws 2 2 6');
  app.close();

  const later = await openApp(undefined, { database: accept(app.database) });
  await choose(later, 'Continue');
  await later.until('Yatzy pad');
  await later.press('enter');
  expect(await later.until('throw 2 of 3')).toMatch(/Total +19 +0/);
});

test('a Farkle pad tells dice from points, and ends only when it is finished', async () => {
  const app = await openPad('farkle', ['target=1000', 'opening=500']);
  await app.until('Type the 6 dice');
  await app.press(...'350', 'enter');
  expect(app.text()).toContain('A turn must reach 500 to open');
  await app.press('f', ...'555234', 'enter', 'down', 'a');
  expect(app.text()).toContain('Type the 3 dice');
  await app.press(...'1050', 'enter');
  expect(app.text()).toContain('Enter finishes the game');
  await app.press('u', ...'1000', 'enter', 'enter');
  expect(await app.until('r rematch')).toMatch(/Player 2 wins[^]*real dice/);
});

test('the set-up form leads to the pad and back', async () => {
  const app = await openSetup(GAMES.yatzy, {});
  await app.until('d real dice');
  await app.press('d', 'd');
  expect(app.text()).toContain('greedy');
  await app.press('d', 'down', ...'Ann', 'down', ...'Ben', 'enter');
  expect(await app.until('Yatzy pad · turn 1')).toMatch(/Ann[^]*Ben/);
});
