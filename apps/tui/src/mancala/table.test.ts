import { GAMES } from '@parlor/arena/testing';
import { expect, test } from 'vitest';
import { withSuitingSettings } from '../index.tsx';
import { openApp, openTable } from '../testing/index.tsx';
import { mancalaBoard } from './index.ts';

const PEOPLE = ['you', 'you'];

test.each([
  ['traditional', ['you', 'easy']],
  ['kalah', ['you', 'medium']],
  ['arcade', PEOPLE],
])('a whole %s game of %j is played by keys', { timeout: 60_000 }, async (mode, players) => {
  const app = await openTable('mancala', { players, set: [`mode=${mode}`] });
  for (let move = 0; !(await app.until(/Enter sow|rematch/)).includes('rematch'); move++) {
    await app.press(...[['right'], ['left', 'left'], ['c', 'right'], ['d', 'left', '2']][move % 4], 'enter');
  }
  expect(app.text()).toMatch(/wins|A draw/);
});

test('Enter sows no hole that was not picked, a move is previewed, and an empty hole cannot be picked', async () => {
  const app = await openTable('mancala', { players: PEOPLE, set: ['mode=kalah'] });
  await app.until('Pick a hole');
  await app.press('enter', 'enter', 'enter', 'right');
  expect(await app.until('Hole 3: ends in your store · +1 · move again')).toMatch(/4 +4 +4→0 +4→5 +4→5 +4→5/);
  await app.press('enter');
  await app.until('free move');
  await app.press('2', '3');
  expect(app.text()).toContain('Hole 2: ends in your hole 6 · +0 · turn over');
  await app.press('right');
  expect(app.text()).toContain('Hole 4: ends in their hole 2');
});

test('the arrows follow the screen on the far row', async () => {
  const app = await openTable('mancala', { players: PEOPLE, set: ['mode=kalah'] });
  await app.until('Enter sow');
  await app.press('1', 'enter');
  await app.until('turn 2');
  await app.press('4', 'left');
  expect(app.text()).toContain('▼5');
});

test.each([1, 2, 3, 4])('a lone person sits at the bottom, with seed %i', async (seed) => {
  const app = await openTable('mancala', { players: ['you', 'random'], seed });
  await app.until('Enter sow');
  await app.press('right');
  expect(app.text()).toMatch(/random[^]*▲\d[^]*to move/);
});

test('a power-up can be taken back until it is played, and is then spent', async () => {
  const app = await openTable('mancala', { players: PEOPLE, set: ['mode=arcade'] });
  await app.until('Enter sow');
  await app.press('3', 'c', 'd', 'c');
  expect(app.text()).toMatch(/◇ Continue Turn +◆ Double Points/);
  expect(app.text()).toContain('+2 · move again');
  await app.press('enter');
  expect(await app.until('declares Double Points')).not.toContain('declares Continue Turn');
});

test('the set-up form warns that the traditional game is solved', () => {
  const adviceFor = (mode, opening) =>
    mancalaBoard.advice({ mode, holes: 6, stones: 4, opening }, ['you', 'hard']);
  expect(adviceFor('traditional', 'standard')).toMatch(/solved.*balanced.*kalah/);
  expect(adviceFor('traditional', 'balanced')).toBeUndefined();
  expect(adviceFor('kalah', 'standard')).toBeUndefined();
});

test.each([
  ['you,medium', [], true],
  ['master,you', ['Mode=Arcade'], true],
  ['you,medium', ['OPENING=standard'], false],
  ['you,medium', ['mode=kalah'], false],
  ['you,medium', ['stones=5'], false],
  ['you,greedy', [], false],
  ['you,you', [], false],
  ['hard,medium', [], false],
])('%s with %j gets a balanced opening: %s', (players, given, balanced) => {
  const added = balanced ? ['opening=balanced'] : [];
  expect(withSuitingSettings(GAMES.mancala, given, players.split(','))).toEqual([...added, ...given]);
});

test('the set-up form opens fairly against a searching bot, and the table names the opening', async () => {
  const app = await openApp();
  await app.press('5');
  await app.until(/opening +‹? ?standard/);
  await app.press('down', 'right');
  await app.until(/easy[^]*opening +‹? ?balanced/);
  await app.press('enter');
  expect(await app.until('Enter sow')).toContain('balanced opening');
});

test('a game that is lost before the first move offers to end', async () => {
  const app = await openTable('mancala', { players: ['you', 'medium'], seed: 4 });
  await app.until('medium cannot be caught. e ends the game now.');
  await app.press('e');
  expect(await app.until('r rematch')).toContain('medium wins');
});
