import { range } from '@parlor/core';
import { builtInMap } from '@parlor/core/risk';
import { cards, gridMap, Scene } from '@parlor/core/risk/testing';
import { expect, test } from 'vitest';
import { move, play } from './testing/index.ts';

const CHARACTERS = ['builder', 'hunter', 'turtle'];

/** The territories that get the first seat's 19 opening armies. */
function openingOf(name, seed) {
  const { steps } = play([name, 'hard', 'hard', 'hard'], { board: builtInMap('world'), seed, maxTurns: 1 });
  return steps
    .filter(({ seat }) => seat === 0)
    .slice(0, 19)
    .map(({ action }) => action.territory);
}

test('each character opens in its own way, on more than one territory', () => {
  for (const seed of [1, 2, 3]) {
    const openings = CHARACTERS.map((name) => openingOf(name, seed));
    for (const opening of openings) expect(new Set(opening).size).toBeGreaterThan(1);
    expect(new Set([...openings, openingOf('hard', seed)].map(String)).size).toBe(4);
  }
});

test('hunter keeps a set that hard gives up for fear of a stronger rival', () => {
  const sketch = {
    phase: 'reinforce',
    toPlace: 3,
    armies: [{ A1: 10, B1: 10, C1: 10 }, { A3: 56 }, { C3: 30 }],
    hands: [cards('A1 A2 A3')],
  };
  expect(['hunter', 'hard'].map((name) => move(name, new Scene(sketch))[0].type)).toEqual([
    'place',
    'exchange',
  ]);
});

test('builder pays more for a continent than hard, and turtle passes up a risk that hard takes', () => {
  const attacks = (name, sketch) =>
    move(name, new Scene({ phase: 'attack', ...sketch }, { board: gridMap(3, 6) }))[0].type === 'attack';
  const most = (name, sketchFor) => range(25).filter((more) => attacks(name, sketchFor(1 + more))).length;
  const forContinent = (armies) => ({ armies: [{ A6: 1, B6: 30 }, { C6: armies, A5: 40 }, { B5: 40 }] });
  const forCard = (armies) => ({ armies: [{ A1: 4 }, { B1: armies }, { A2: 40 }] });
  expect(most('builder', forContinent)).toBeGreaterThan(most('hard', forContinent));
  expect(most('turtle', forCard)).toBeLessThan(most('hard', forCard));
});

test.each(['world', 'share', 'capitals', 'missions'])(
  'the characters play a legal game with goal=%s',
  (goal) => {
    expect(play(CHARACTERS, { board: gridMap(4, 4), set: [`goal=${goal}`] }).winner).toBeDefined();
  },
);
