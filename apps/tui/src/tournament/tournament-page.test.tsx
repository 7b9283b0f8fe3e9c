import { expect, test } from 'vitest';
import { openApp } from '../testing/index.tsx';
import { TournamentPage } from './index.ts';

const downs = (count) => Array(count).fill('down');

test('the classic tournament is set up by keys, and fills its grid', async () => {
  const app = await openApp(<TournamentPage />);
  await app.until('9 games at one table of 3');
  await app.press('down', 'left', ...downs(3), 'right', ...downs(5), '4', 'down', '1', '2');
  expect(await app.until('8 games at one table of 4')).toMatch(/player 4 +cheater[^]*turn limit +‹ 12 ›/);
  await app.press('enter');
  const screen = await app.until('8 of 8 Finished');
  expect(screen).toMatch(/Game 1 +Game 2 +Game 3 +Game 4/);
  expect(screen).toMatch(/world( +(cheater|aggressive|benevolent|random|Draw)){4}/);
  expect(screen).toMatch(/Standings.*\n.*won +drawn +lost.*\n cheater/);
  await app.press(...downs(5));
  expect(app.text()).toContain('seat 4');
  await app.press('escape');
  await app.until('8 games at one table of 4');
});

test('a number out of range is explained, and starts nothing', async () => {
  const app = await openApp(<TournamentPage />);
  await app.until('9 games');
  await app.press(...downs(9), '9', 'enter');
  expect(app.text()).toContain('The number of games must be from 1 to 5.');
});

test('Esc stops a long run and keeps its standings', async () => {
  const form = { maps: [], players: ['greedy', 'random'], games: '10000000', maxTurns: '', settings: {} };
  const preferences = { 'tournament.game': 'mancala', 'tournament.mancala': form };
  const app = await openApp(<TournamentPage />, { preferences });
  expect(await app.until('10,000,000 games')).not.toContain('map');
  await app.press('enter');
  await app.until('greedy is better than random');
  await app.press('escape');
  expect(await app.until('Stopped')).toMatch(/greedy +[\d,]+ +[\d,]+ +[\d,]+ +[\d.]+%/);
});
