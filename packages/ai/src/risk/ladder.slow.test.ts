import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '@parlor/core';
import { risk, riskMaps } from '@parlor/core/risk';
import { gridMap } from '@parlor/core/risk/testing';
import { everySetting } from '@parlor/core/testing';
import { readText } from '@parlor/platform';
import { SHARED_MAPS, testWithSharedMaps } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { LADDER, play } from './testing/index.ts';

test('the ladder plays legally under every setting, at every table size', () => {
  everySetting(risk).forEach((set, index) => {
    const seats = ['hard', 'medium', 'easy', 'random', 'hard', 'medium'].slice(0, 2 + (index % 5));
    if (index % 6 === 0) seats[0] = 'master';
    play(seats, { set, seed: index + 1, board: gridMap(4, 3), maxTurns: 15 });
  });
});

test('it plays on the smallest map, and on one of 1,040 territories', () => {
  expect(play(['master', 'hard'], { board: gridMap(2, 1) }).winner).toBeDefined();
  play(LADDER, { board: gridMap(26, 40), maxTurns: 1 });
});

testWithSharedMaps('the ladder plays legally on each valid shared map', async () => {
  let played = 0;
  for (const file of readdirSync(SHARED_MAPS).filter((name) => name.endsWith('.map'))) {
    const map = riskMaps.read(await readText(join(SHARED_MAPS, file), riskMaps.maxBytes), file);
    if (map.ok)
      play(LADDER.slice(0, played % 40 === 0 ? 4 : 3), { board: map.value, seed: ++played, maxTurns: 6 });
  }
  expect(played).toBe(85);
});

test.each([
  ['easy', 'aggressive', 'world', 20],
  ['medium', 'easy', 'world', 40],
  ['hard', 'medium', 'world', 40],
  ['master', 'hard', 'world', 8],
  ['hard', 'medium', 'share', 40],
  ['hard', 'medium', 'capitals', 100],
  ['hard', 'medium', 'missions', 160],
  ['master', 'hard', 'capitals', 8],
])('%s wins well over its share against three %s, with goal=%s', (name, rival, goal, games) => {
  const wins = range(games).filter((game) => {
    const seats = range(4).map((seat) => (seat === game % 4 ? name : rival));
    return play(seats, { set: [`goal=${goal}`], seed: game + 1, maxTurns: 100 }).winner === game % 4;
  });
  expect(wins.length / games).toBeGreaterThan(0.35);
});

test.each(['builder', 'hunter', 'turtle'])('%s is about as strong as hard', (name) => {
  const wins = range(160).filter((game) => {
    const seats = range(4).map((seat) => (seat === game % 4 ? name : 'hard'));
    return play(seats, { seed: game + 1, maxTurns: 100 }).winner === game % 4;
  });
  expect(wins.length / 160).toBeGreaterThan(0.12);
  expect(wins.length / 160).toBeLessThan(0.42);
});

test.each([
  [['turtle', 'turtle', 'turtle'], 16, 0.6],
  [['hard'], 100, 0.55],
])('master wins most games against %j', (rivals, games, share) => {
  const wins = range(games).filter((game) => {
    const seat = game % (rivals.length + 1);
    return play(rivals.toSpliced(seat, 0, 'master'), { seed: game + 1, maxTurns: 100 }).winner === seat;
  });
  expect(wins.length / games).toBeGreaterThan(share);
});

test.each(['none', 'fixed'])('masters bring a game to its end with cards=%s', (cards) => {
  const options = { board: gridMap(4, 4), set: [`cards=${cards}`], maxTurns: 200 };
  expect(play(['master', 'master', 'master'], options).winner).toBeDefined();
});
