import { compileGame } from '@parlor/arena/game-files';
import { countingGame, GAME_FILES, gameIn } from '@parlor/arena/game-files/testing';
import { ALL_GAMES } from '@parlor/arena/testing';
import { drawOrder, range } from '@parlor/core';
import { expect, test } from 'vitest';
import { Home } from '../screens/home.tsx';
import { openApp, openTable } from '../testing/index.tsx';

const counting = (changes = {}) => compileGame(countingGame(changes));

test('a game is played by its digits, with an undo, a hint and a review', async () => {
  const game = counting({ apply: '(state, step) => ({ total: state.total + step, seat: 0 })' });
  const app = await openTable(game, {
    players: ['you', 'random'],
    seed: range(9).find((seed) => seed > 0 && drawOrder([0, 1], seed)[0] === 0),
  });
  await app.until('Your choices');
  await app.press('2');
  await app.until(/total +2[^]*Your choices/);
  await app.press('u');
  await app.until(/total +0[^]*Your choices/);
  await app.press('h');
  await app.until('chance to win (exact)');
  await app.press('escape');
  for (const total of [0, 2, 4]) {
    await app.until(new RegExp(`total +${total}[^]*Your choices`));
    await app.press('2');
  }
  await app.until('rematch');
  await app.press('v');
  await app.until('mistakes');
});

test('secrets are covered between two people, many choices are found by typing, and there is no coach', async () => {
  const app = await openTable(gameIn(GAME_FILES.liarsDice), { players: ['you', 'you'] });
  expect(await app.until('For your eyes only')).not.toMatch(/\[\d\]/);
  await app.press('enter');
  expect((await app.until('Your choices')).match(/\[\d\]/g)).toHaveLength(3);
  await app.press('/', '6', ' ', '5', 'enter');
  expect(await app.until(/: 6 × 5[^]*For your eyes only|For your eyes only[^]*: 6 × 5/)).not.toMatch(
    /\[\d\]/,
  );
  await app.press('enter');
  await app.until('Your choices');
  await app.press('h');
  await app.until('has no coach: only games with no secrets');
});

test('letters that are typed to find a choice are no short cuts', async () => {
  const game = counting({
    choices: "() => [...'abcdefghij', 'quiet hut']",
    apply: '(state, last) => ({ ...state, last })',
  });
  const app = await openTable(game, { players: ['you', 'you'] });
  await app.until('Your choices');
  await app.press('/', ...'qu hut', 'enter');
  await app.until(/last +quiet hut/);
});

test("an author's mistake stops the table, with its line", async () => {
  const app = await openTable(counting({ apply: '(state) => state.hand.length' }), {
    players: ['you', 'you'],
  });
  await app.until('Your choices');
  await app.press('1');
  await app.until('count.js:7: apply threw TypeError');
});

test('with many game files the whole home menu can be reached at 80×24', async () => {
  const games = [...ALL_GAMES, ...range(30).map((number) => counting({ name: `'count ${number}'` }))];
  const app = await openApp(<Home />, { services: { games } });
  expect(await app.until('more games')).toMatch(/Risk[^]*Tournament[^]*Sign up/);
  await app.press(...range(34).map(() => 'down'));
  expect(app.text()).toMatch(/Count 29[^]*Sign up/);
});
