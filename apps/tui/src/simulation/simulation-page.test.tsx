import { runSimulation, simulationOf } from '@parlor/arena/runs/testing';
import { spellMean } from '@parlor/arena/simulation';
import { GAMES } from '@parlor/arena/testing';
import { expect, test } from 'vitest';
import { openApp } from '../testing/index.tsx';
import { SimulationPage } from './index.ts';

async function expectResults(app, game, seed, count, changed = {}) {
  const settings = { ...GAMES[game].settings.defaults, ...changed };
  const { mean } = await runSimulation(simulationOf(game, count, { seed, settings }));
  const screen = await app.until(
    new RegExp(`tallest bar[^]*mean +${spellMean(mean)}[^]* ${count} games, seed ${seed}\\b`),
  );
  expect(screen).toContain('█');
}

const open = (count) =>
  openApp(<SimulationPage />, {
    seed: 77,
    preferences: { simulation: { game: 'yatzy', player: 'greedy', settings: {}, seed: '1', count } },
  });

test('changing SEED, COUNT, a setting or the game plays the simulation again', async () => {
  const app = await open('200');
  await expectResults(app, 'yatzy', 1, 200);
  await app.press('down', 'down', '2');
  await expectResults(app, 'yatzy', 12, 200);
  await app.press('down', 'left');
  await expectResults(app, 'yatzy', 12, 100);
  await app.press('down', 'down', 'right');
  await expectResults(app, 'yatzy', 12, 100, { order: 'forced' });
  await app.press('up', 'up', 'up', 'up', 'up', 'right', 'enter');
  await expectResults(app, 'farkle', 77, 100);
  expect(app.text()).toContain('Turns to the target');
});

test('a long run shows its progress and gives way to the next; an empty COUNT is explained', async () => {
  const app = await open('999999999');
  await app.until(/0% Playing[^]*games, seed 1/);
  await app.press('down', 'down', 'backspace', 'down', ...Array(9).fill('backspace'));
  expect(await app.until('The count must be 1 or more.')).not.toContain('mean');
  await app.press('50');
  await app.until(/ 50 games, seed \d\d\b/);
  expect(app.text()).toContain('(the time)');
});
