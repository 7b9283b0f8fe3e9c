import { ALL_GAMES, GAMES } from '@parlor/arena/testing';
import { accept } from '@parlor/core';
import { resumeGame } from '@parlor/persistence';
import { gridMap } from '@parlor/boards/risk/testing';
import { DECORATOR_NAMES } from '@parlor/observers/risk';
import { household, playedRecord } from '@parlor/persistence/testing';
import { createElement } from 'react';
import { expect, test } from 'vitest';
import { ReplayPage } from '../history/replay-page.tsx';
import { openApp } from '../testing/index.tsx';
import { NO_OFFERS, openRisk, playUntil, warlikeKeys } from './testing/table.ts';

const OFFER = 'Add to the statistics?';
const END = '\x1b[F';
const HOME = '\x1b[H';

test("decorators are offered before each move until don't ask again, and a key still toggles them", async () => {
  const app = await openRisk({ preferences: {} });
  const offered = (await app.play('a')).split('\n');
  const plain = (await (await openRisk()).play('a')).split('\n');
  const differing = offered.filter((line, row) => line !== plain[row]);
  expect(differing).toEqual([expect.stringContaining(OFFER)]);
  const changed = await app.play('v', '1', '3', 'enter');
  expect(changed).toContain('A 50%  B 50%');
  expect(changed).not.toContain('Australia ');
  expect(await app.play('a', 'enter', 'e', 'e')).toContain(OFFER);
  expect(await app.play('n', 'a', 'enter', 'e', 'e')).toMatch(/Turn 3[^]*Enter \+1/);
  expect(await app.play('v', '1', '2', 'enter')).toMatch(/ A – B –/);
  expect(app.text()).not.toContain('50%');
});

test('a game of bots waits at each offer, and can be watched to its end', async () => {
  const app = await openRisk({ players: ['aggressive', 'benevolent'], preferences: {}, maxTurns: 4 });
  expect(await app.until(OFFER)).toContain('Turn 1/4');
  await app.press('enter');
  await app.until(/Turn 2\/4[^]*Add to the statistics/);
  await app.press('n');
  expect(await app.until('rematch')).toContain('A draw');
});

test('what the others took is marked and summed up', async () => {
  const app = await openRisk({ players: ['you', 'aggressive'], width: 120, height: 40 });
  const peaceful = (screen) => (/e end (attack|move)/.test(screen) ? ['e'] : warlikeKeys(screen));
  const screen = await playUntil(app, /lost .* to aggressive/, peaceful);
  expect(screen).toMatch(/× Player 1 lost .* to aggressive: \d+ arm/);
  expect(screen).toMatch(/×[AB]\d/);
});

test('cards are covered between people', async () => {
  const app = await openRisk({ players: ['you', 'you'] });
  const covered = await playUntil(app, /For your eyes only/);
  expect(covered).toContain('take the keyboard');
  expect(covered).not.toMatch(/cards (infantry|cavalry|artillery)/);
  expect(await app.play('enter')).toMatch(/cards (infantry|cavalry|artillery)/);
});

test('six players, all decorators, 26 continents and a million armies fit 80×24', async () => {
  const app = await openRisk({
    players: ['cheater', 'cheater', 'cheater', 'cheater', 'cheater', 'benevolent'],
    board: gridMap(26, 10, { continents: 26 }),
    preferences: { ...NO_OFFERS, 'risk.decorators': DECORATOR_NAMES },
    maxTurns: 30,
  });
  await app.until('rematch');
  const screen = await app.play('b');
  expect(screen).toMatch(/[A-F]1M/);
  for (const seat of 'ABCDEF') expect(screen).toMatch(new RegExp(` ${seat} \\d+%`));
  const realms = new Set();
  for (let page = Number(/m 1\/(\d+)/.exec(screen)[1]); page > 0; page--) {
    for (const [realm] of (await app.play('m')).matchAll(/Realm \d+/g)) realms.add(realm);
  }
  expect(realms.size).toBe(26);
});

test('a large map follows the cursor, pans, and zooms out to the whole', async () => {
  const app = await openRisk({
    board: gridMap(20, 12, { at: (index) => [index % 20, Math.floor(index / 20)] }),
  });
  const labels = (screen) =>
    screen
      .split('\n')
      .slice(1, 21)
      .map((row) => row.slice(0, 52))
      .join('\n');
  const corner = labels(await app.play('/', 't239', 'enter'));
  expect(corner).toMatch(/\[[AB]1\]/);
  expect(labels(await app.play(HOME, HOME))).not.toMatch(/\[[AB]1\]/);
  await app.play('left', 'z');
  expect(await app.until(/T23[0-7][^]*Domination|Domination[^]*│ *T23[0-7]/)).toMatch(/\[[AB]1\]/);
  expect(labels(await app.play('z'))).toMatch(/^[ ▀▄█+\n]+$/);
});

test('panels dock under a wide map and beside a tall one, and follow a resize', async () => {
  const wide = await openRisk();
  expect(await wide.play()).toMatch(/\n Player 1: Opening.*Domination.*Opening/);
  wide.stage.resize({ width: 120, height: 40 });
  await wide.until('Argentina');
  const tall = await openRisk({ board: gridMap(4, 6, { at: (index) => [index % 4, index >> 2] }) });
  expect((await tall.play()).split('\n')[1].indexOf('Player 1: Opening')).toBeGreaterThan(50);
});

test('colour by continent is a key away', async () => {
  const app = await openRisk({ depth: 24 });
  const fills = () =>
    new Set(
      app.stage
        .paint()
        .rows.slice(1, 15)
        .flatMap((row) => row.map((cell) => cell.background)),
    );
  const byOwner = fills();
  await app.play('c');
  expect(fills().size).toBeGreaterThan(byOwner.size);
  await app.play('c');
  expect(fills()).toEqual(byOwner);
});

test('a replay shows the panels of each step, and makes no offer', async () => {
  const app = await openRisk({ players: ['aggressive', 'benevolent'], preferences: {}, maxTurns: 1 });
  await app.until(OFFER);
  await app.press('enter');
  await app.until('rematch');
  await app.press('s');
  expect(await app.until('Step 0')).toContain('Statistics: Opening');
  await app.press(END);
  expect(await app.until('Statistics: Turn 1')).not.toContain(OFFER);
});

test('in a narrow phase panel each number of the income stays with its word', async () => {
  const record = playedRecord('risk');
  const app = await openApp(createElement(ReplayPage, { game: GAMES.risk, record }));
  await app.until('Step 0 of');
  for (let step = 0; step < record.steps.length && !app.text().includes('Territories'); step++)
    await app.press('right');
  expect(app.text()).toMatch(/ Territories \d+ \+ .*\n continents \d+ \+[^]* cards \d+ = \d+ /);
});

test("Hands against a bot says first that the game will not be ranked, and then shows the bot's cards", async () => {
  const { database, bo } = await household();
  const app = await openRisk({ players: ['you', 'aggressive'], database: accept(database), profiles: [bo] });
  const isAssisted = () => resumeGame(database, ALL_GAMES, 1).assisted;
  await app.play('a', 'v', '2');
  expect(app.text()).toMatch(/See the bots' cards\?[^]*not count on the leaderboard/);
  await app.press('escape');
  expect([app.text().includes('[ ] Hands'), isAssisted()]).toEqual([true, false]);
  await app.press('2', 'enter');
  expect([app.text().includes('[x] Hands'), isAssisted()]).toEqual([true, true]);
  await app.press('enter');
  const peaceful = (screen) => (/e end (attack|move)/.test(screen) ? ['e'] : warlikeKeys(screen));
  expect(await playUntil(app, /A – B [ica]\b/, peaceful)).toMatch(/A – B [ica]\b/);
});
