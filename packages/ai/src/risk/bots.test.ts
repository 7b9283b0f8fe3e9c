import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { checkSetup, Match, playOut, Purpose, range, Stream, winnerOf } from '@parlor/core';
import { risk, riskMaps } from '@parlor/core/risk';
import { cards, gridMap, Scene } from '@parlor/core/risk/testing';
import { everySetting, setupFor } from '@parlor/core/testing';
import { readText } from '@parlor/platform';
import { SHARED_MAPS, testWithSharedMaps } from '@parlor/platform/testing';
import { describe, expect, test } from 'vitest';
import { riskBots } from './index.ts';

const ALL = ['aggressive', 'benevolent', 'random', 'cheater'];
const kindOf = (name) => riskBots.find((kind) => kind.name === name);
const setupOf = (seats, options) =>
  setupFor(risk, {
    seats,
    cheaters: range(seats.length).filter((seat) => kindOf(seats[seat]).cheats),
    ...options,
  });

function play(seats, options, create = (name, terms, seat) => kindOf(name).create(terms, seat)) {
  const match = new Match(risk, setupOf(seats, options));
  const outcome = playOut(
    match,
    seats.map((name, seat) => create(name, match.terms, seat)),
  );
  expect(match.steps.filter((step) => 'fault' in step)).toEqual([]);
  return { winner: seats[winnerOf(outcome)], steps: match.steps };
}

const decide = (name, { state }, seed = 1) =>
  kindOf(name)
    .create(state.terms, 0)
    .decide(risk.view(state, risk.actor(state)), new Stream(seed, Purpose.decision));

test.each([
  ['aggressive', 'random', 1],
  ['random', 'benevolent', 1],
  ['cheater', 'aggressive', 1],
])('%s beats %s on the world with seed %i', (winner, loser, seed) => {
  expect(play([loser, winner], { seed }).winner).toBe(winner);
});

test('under every setting, a bot made anew for each decision plays the same legal game', () => {
  const forgetful = (name, terms, seat) => ({
    decide: (view, luck) => kindOf(name).create(terms, seat).decide(view, luck),
  });
  everySetting(risk).forEach((set, index) => {
    const seats = ['random', 'aggressive', 'benevolent', 'random', 'aggressive'];
    const options = { set, seed: index + 1, board: gridMap(4, 4), maxTurns: 20 };
    expect(JSON.stringify(play(seats, options, forgetful))).toBe(JSON.stringify(play(seats, options)));
  });
});

testWithSharedMaps('a game of all four runs to its end on each valid shared map', async () => {
  let played = 0;
  for (const file of readdirSync(SHARED_MAPS).filter((name) => name.endsWith('.map'))) {
    const map = riskMaps.read(await readText(join(SHARED_MAPS, file), riskMaps.maxBytes), file);
    if (!map.ok) continue;
    expect(checkSetup(risk, setupOf(ALL, { board: map.value })), file).toBeUndefined();
    play(ALL, { board: map.value, seed: ++played });
  }
  expect(played).toBe(85);
});

test.each(['aggressive', 'benevolent', 'random'])(
  '%s exchanges its best set at once, and defends with two dice',
  (name) => {
    const sketch = { phase: 'reinforce', toPlace: 3, armies: [{ A1: 1 }], hands: [cards('A1 A2 B1 *')] };
    const { type, cards: set } = decide(name, new Scene(sketch, { set: ['cards=fixed', 'wilds=2'] }));
    expect([type, set.map(({ kind }) => kind)]).toEqual(['exchange', ['infantry', 'cavalry', 'wild']]);
    const scene = new Scene({ phase: 'attack', armies: [{ A1: 2 }, { B1: 2 }] });
    expect(decide(name, scene.play({ type: 'attack', from: 'A1', to: 'B1', dice: 1 }))).toEqual({
      type: 'defend',
      dice: 2,
    });
  },
);

describe('aggressive', () => {
  test('puts all on its strongest front, not on a stronger inland territory', () => {
    const scene = new Scene({ phase: 'reinforce', toPlace: 5, armies: [{ A1: 9, B1: 4, A2: 2 }] });
    expect(decide('aggressive', scene)).toEqual({ type: 'place', territory: 'B1', armies: 5 });
  });

  test('attacks from there alone, and moves all in when it has no enemy left', () => {
    const scene = new Scene({ phase: 'attack', armies: [{ A1: 9, C3: 5 }] });
    const actions = [];
    while (scene.view.phase !== 'fortify') {
      actions.push(decide('aggressive', scene));
      scene.play(actions.at(-1), [6, 6, 6, 1]);
    }
    const attack = { type: 'attack', from: 'A1', dice: 3 };
    expect(actions).toMatchObject([attack, { armies: 1 }, attack, { armies: 7 }, { type: 'end-attack' }]);
  });

  test.each([
    ['joins two fronts', { A1: 5, B1: 4, C3: 6 }, 8],
    ['leaves its stack alone when no move makes a larger', { A1: 2, B1: 2, C3: 6 }, 6],
  ])('%s', (_, own, largest) => {
    const scene = new Scene({ phase: 'fortify', armies: [own] });
    scene.play(decide('aggressive', scene));
    expect(Math.max(...scene.view.territories.map(({ armies }) => armies))).toBe(largest);
  });

  test.each([
    ['neighbour', 'C1'],
    ['connected', 'E1'],
  ])('walks an inland stack to the front under fortify=%s', (rule, to) => {
    const sketch = { phase: 'fortify', armies: [{ A1: 3, B1: 9, C1: 1, D1: 1, E1: 1 }] };
    const scene = new Scene(sketch, { board: gridMap(6, 1), set: [`fortify=${rule}`] });
    expect(decide('aggressive', scene)).toEqual({ type: 'fortify', from: 'B1', to, armies: 8 });
  });
});

describe('benevolent', () => {
  test('places army by army on its weakest territory, and never attacks', () => {
    const scene = new Scene({ phase: 'reinforce', toPlace: 5, armies: [{ A1: 9, B1: 1, C1: 2 }] });
    while (scene.view.phase === 'reinforce') scene.play(decide('benevolent', scene));
    expect(['A1', 'B1', 'C1'].map((name) => scene.at(name)[1])).toEqual([9, 4, 4]);
    expect(decide('benevolent', scene)).toEqual({ type: 'end-attack' });
  });

  test('evens out the neighbours that differ most', () => {
    const choice = (own) => decide('benevolent', new Scene({ phase: 'fortify', armies: [own] }));
    expect(choice({ A1: 5, B1: 1, C1: 10, C3: 50 })).toEqual({
      type: 'fortify',
      from: 'C1',
      to: 'B1',
      armies: 4,
    });
    expect(choice({ A1: 2, B1: 1 })).toEqual({ type: 'end-move' });
  });
});

test.each([
  ['reinforce', ['place A1 3', 'place A2 3']],
  ['attack', ['attack A1 B1 2', 'attack A2 A3 1', 'attack A2 B2 1', 'end-attack']],
  ['fortify', ['fortify A1 A2 1', 'fortify A1 A2 2', 'fortify A2 A1 1']],
])('random tries all that it may in the %s phase', (phase, actions) => {
  const scene = new Scene({ phase, toPlace: 3, armies: [{ A1: 3, A2: 2 }] });
  const seen = new Set(range(100).map((seed) => Object.values(decide('random', scene, seed)).join(' ')));
  expect([...seen].sort()).toEqual(actions);
});

test('huge stacks do not stall a game: two cheaters and two idlers stop at the limits', () => {
  const { winner, steps } = play(['cheater', 'benevolent', 'cheater', 'benevolent'], { seed: 2 });
  expect([undefined, 'cheater']).toContain(winner);
  expect(steps.length).toBeLessThan(200 + 500 * 2 * 3);
});
