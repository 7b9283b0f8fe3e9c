import { gridMap, withOneWay } from '@parlor/core/risk/testing';
import { expect, test } from 'vitest';
import { openRisk, playUntil } from './testing/table.ts';

const board = gridMap(4, 3);
const MISSION = /Mission: (hold|put out)|◆/;

test('Enter claims and names a capital, which the map and the goal then show', async () => {
  const app = await openRisk({ board, set: ['deal=claim', 'armies=spread', 'goal=capitals'] });
  expect(await app.play('enter')).toMatch(/(10|9) left to claim/);
  expect(await app.play('a')).toContain('Name your capital');
  const screen = await app.play('enter');
  expect(screen.match(/★[AB]\d/g)).toHaveLength(2);
  expect(screen).toMatch(/Goal: hold all the capitals .* 1\/2/);
  expect(await app.play('o')).toMatch(/benevolent .* 1\/2 +★ [A-D]\d/);
});

test('the way to the share is shown for every player', async () => {
  const app = await openRisk({ board, set: ['goal=share', 'share=75'] });
  expect(await app.play()).toMatch(/Goal: hold 9 territories \(75%\) .* 6\/9 +[AB] 6/);
});

test('a game with missions ends with how it was won, and with all of them', async () => {
  const app = await openRisk({ board, set: ['goal=missions', 'armies=spread'], seed: 2 });
  expect(await app.play()).toMatch(MISSION);
  const screen = await playUntil(app, /rematch/);
  expect(screen).toContain('Won by fulfilling a mission.');
  expect(screen.match(/To hold Row \d and Row \d: (done|\d\/8)\./g)).toHaveLength(2);
});

test('at a shared keyboard a mission shows only between the cover and the first attack', async () => {
  const app = await openRisk({ board, players: ['you', 'you'], set: ['goal=missions', 'armies=spread'] });
  for (let move = 0; move < 2; move++) {
    expect(await app.until(/For your eyes only/)).not.toMatch(MISSION);
    expect(await app.play('enter')).toMatch(MISSION);
    expect(await app.play('a', 'enter')).toContain('Mission: secret');
    expect(await app.play('o')).toContain('The mission is secret.');
    expect(await app.play('escape', 'l')).not.toMatch(/mission|hold Row/);
    await app.play('escape', 'e', 'e');
  }
});

test('a one-way border has an arrow in the list of neighbours', async () => {
  const app = await openRisk({ board: withOneWay(board, 'A1>B1'), set: ['one-way=kept'] });
  expect(await app.play('/', 'a', '1')).toMatch(/A1 .*borders.* →B1/);
  expect(await app.play('escape', '/', 'b', '1')).toMatch(/B1 .*borders.* ←A1/);
});

test('resigning while territories are unclaimed shows the result', async () => {
  const app = await openRisk({ board, set: ['deal=claim', 'goal=missions'] });
  await app.play('r', 'y');
  expect(await app.until(/benevolent wins/)).toContain('Won by being the last one left.');
});

test('so does a share that the deal has given', async () => {
  const app = await openRisk({ board: gridMap(3, 3), set: ['goal=share', 'share=51', 'armies=spread'] });
  expect(await app.until(/rematch/)).toContain('Won by holding the share of the map.');
});
