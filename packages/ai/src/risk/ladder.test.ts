import { cards, gridMap, Scene } from '@parlor/core/risk/testing';
import { describe, expect, test } from 'vitest';
import { create, LADDER, move, play } from './testing/index.ts';

test('a seeded game repeats', () => {
  const game = () => play(LADDER, { seed: 3, board: gridMap(4, 4) }).steps;
  expect(game()).toEqual(game());
});

test.each(['goal=world', 'goal=share', 'goal=capitals', 'deal=claim'])(
  "master's trials of a second opening repeat with the seed, under %s",
  (setting) => {
    const options = { seed: 5, set: [setting], board: gridMap(4, 4), maxTurns: 2 };
    const game = () => play(['hard', 'master'], options).steps;
    expect(game()).toEqual(game());
  },
);

test('a bot seated in the middle of a move, as after loading a game, plays on legally', () => {
  const forgetful = (name, terms, seat) => ({
    decide: (view, luck) => create(name, terms, seat).decide(view, luck),
  });
  expect(play(LADDER, { seed: 4, board: gridMap(4, 4) }, forgetful).winner).toBeDefined();
});

test('it plays on legally against a cheater and after a forfeit', () => {
  const orQuitter = (name, terms, seat) =>
    name === 'quitter' ? { decide: () => ({ type: 'seize' }) } : create(name, terms, seat);
  for (const seed of [1, 2, 3]) {
    play([...LADDER, 'cheater'], { seed, maxTurns: 40 });
    expect(play(['quitter', ...LADDER], { seed, board: gridMap(4, 4) }, orQuitter).winner).toBeGreaterThan(0);
  }
});

describe.each(['hard', 'master'])('%s', (name) => {
  test('exchanges a set to hunt a player down on both sides of its stack, and takes his cards', () => {
    const scene = new Scene({
      phase: 'reinforce',
      toPlace: 3,
      armies: [{ B1: 2 }, { A1: 4, C1: 4 }, { A2: 9, B2: 9, C2: 9 }],
      hands: [cards('A3 B3 C3'), cards('A1 A2 B1 B2')],
    });
    scene.state = { ...scene.state, setsExchanged: 7 };
    expect(move(name, scene)[0].type).toBe('exchange');
    expect(scene.last('cards-captured')).toMatchObject({ seat: 0, loser: 1, count: 4 });
  });

  test("places nothing within a cheater's reach", () => {
    const sketch = {
      phase: 'reinforce',
      toPlace: 3,
      armies: [{ A1: 1, B1: 1, C1: 1, D1: 1 }, { A2: 9, B2: 9, C2: 9, D2: 9, E2: 9 }, { E1: 90 }],
    };
    const [first] = move(name, new Scene(sketch, { board: gridMap(5, 2), cheaters: [2] }));
    expect(first.territory).not.toBe('D1');
  });
});

test('hard saves a rising set that medium exchanges at once', () => {
  const sketch = {
    phase: 'reinforce',
    toPlace: 3,
    armies: [{ A1: 30, B1: 30, C1: 30 }, { A3: 60 }, { C3: 60 }],
    hands: [cards('A1 A2 A3')],
  };
  expect(['hard', 'medium'].map((name) => move(name, new Scene(sketch))[0].type)).toEqual([
    'place',
    'exchange',
  ]);
});

test("hard cuts through to break the leader's continent", () => {
  const board = gridMap(3, 9);
  const leader = { A9: 1, B9: 1, C9: 1, A1: 40, B2: 40, C3: 40 };
  const scene = new Scene(
    { phase: 'attack', armies: [{ A7: 9 }, leader, { C5: 3, B7: 20, A6: 20, B8: 20 }] },
    { board },
  );
  move('hard', scene);
  expect(scene.view.continents[8].owner).not.toBe(1);
});
