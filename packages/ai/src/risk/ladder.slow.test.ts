import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Match, playOut, range, winnerOf } from '@parlor/core';
import { risk, riskMaps } from '@parlor/core/risk';
import { gridMap } from '@parlor/core/risk/testing';
import { everySetting, setupFor } from '@parlor/core/testing';
import { readText } from '@parlor/platform';
import { SHARED_MAPS, testWithSharedMaps } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { riskBots } from './index.ts';

const LADDER = ['easy', 'medium', 'hard', 'master'];
const create = (name, terms, seat) => riskBots.find((kind) => kind.name === name).create(terms, seat);

function play(seats, options, make = create) {
  const cheaters = range(seats.length).filter((seat) => seats[seat] === 'cheater');
  const match = new Match(risk, setupFor(risk, { seats, cheaters, ...options }));
  const bots = seats.map((name, seat) => make(name, match.terms, seat));
  const winner = winnerOf(playOut(match, bots));
  const faults = match.steps.filter((step) => 'fault' in step && seats[step.seat] !== 'quitter');
  expect(faults).toEqual([]);
  return { winner, steps: match.steps };
}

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
  ['easy', 'aggressive', 20],
  ['medium', 'easy', 40],
  ['hard', 'medium', 40],
  ['master', 'hard', 8],
])('%s wins well over its share against three %s', (name, rival, games) => {
  const wins = range(games).filter((game) => {
    const seats = range(4).map((seat) => (seat === game % 4 ? name : rival));
    return play(seats, { seed: game + 1, maxTurns: 100 }).winner === game % 4;
  });
  expect(wins.length / games).toBeGreaterThan(0.35);
});
