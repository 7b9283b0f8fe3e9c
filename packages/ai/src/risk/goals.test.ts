import { Match, sum } from '@parlor/core';
import { risk } from '@parlor/core/risk';
import { gridMap, Scene, withOneWay } from '@parlor/core/risk/testing';
import { setupFor } from '@parlor/core/testing';
import { describe, expect, test } from 'vitest';
import { create, LADDER, move, play } from './testing/index.ts';

const land = (count, armies = 1) => ({ kind: 'territories', count, armies });
const row = (number, armies) => Object.fromEntries([...'ABCD'].map((column) => [column + number, armies]));
const on = (goal, sketch, board = gridMap(4, 4)) =>
  new Scene({ phase: 'reinforce', toPlace: 3, ...sketch }, { board, set: [`goal=${goal}`] });

describe.each(LADDER)('%s', (name) => {
  test('takes the last capital, though weaker land lies next to it', () => {
    const scene = on('capitals', {
      armies: [{ A1: 1, B1: 1, B2: 8 }, { C2: 6 }, { D4: 30 }],
      capitals: ['A1', 'C2', 'B1'],
    });
    move(name, scene);
    expect(scene.view.wonBy).toBe('capitals');
  });

  test('attacks at even odds for the last territory of the share', () => {
    const own = { ...row(1, 1), ...row(2, 1), A3: 1, B3: 1, C3: 3 };
    const scene = on('share', {
      phase: 'attack',
      toPlace: 0,
      armies: [own, { D3: 2, A4: 9, B4: 9 }, { C4: 9, D4: 9 }],
    });
    move(name, scene);
    expect(scene.view.wonBy).toBe('share');
  });

  test('fills the last garrisons of its mission', () => {
    const scene = on('missions', {
      armies: [{ ...row(1, 2), A2: 1, B2: 1, C2: 1 }, row(3, 9), { D2: 9 }],
      missions: [land(7, 2), land(10), land(10)],
    });
    expect(move(name, scene).map(({ type }) => type)).toEqual(['place', 'place', 'place']);
    expect(scene.view.wonBy).toBe('missions');
  });

  test('reinforces the one capital that a rival lacks', () => {
    const scene = on('capitals', {
      toPlace: 9,
      armies: [{ A1: 3, D1: 3, C1: 1 }, { A2: 9, A4: 9, B4: 9 }, { D4: 2 }],
      capitals: ['A1', 'A4', 'B4'],
    });
    const placed = move(name, scene).filter(({ territory }) => territory === 'A1');
    expect(sum(placed.map(({ armies }) => armies))).toBeGreaterThan(5);
  });

  test('turns on a rival who is near the share, and not on weaker land', () => {
    const leader = { ...row(3, 1), ...row(4, 1), B2: 2, C2: 2, D2: 2 };
    const scene = on('share', { phase: 'attack', toPlace: 0, armies: [{ B1: 9 }, leader, { D1: 9 }] });
    const [first] = move(name, scene);
    // master may go round by two single armies, which costs no more, and must then break both of his continents.
    if (name !== 'master') expect(first).toMatchObject({ type: 'attack', to: 'B2' });
    else expect(scene.view.continents.filter(({ owner }) => owner === 1)).toEqual([]);
    expect(scene.view.players[1].territories).toBeLessThan(11);
  });

  test('completes a continent with its last claim', () => {
    const match = new Match(risk, setupFor(risk, { board: gridMap(2, 4), set: ['deal=claim'] }));
    for (const territory of ['A2', 'A1']) match.play({ type: 'claim', territory });
    const action = create(name, match.terms, 0).decide(match.view(0), match.luckOf(0));
    expect(action).toEqual({ type: 'claim', territory: 'B2' });
  });
});

describe.each(['medium', 'hard', 'master'])('%s', (name) => {
  test.each([
    ['continents', { kind: 'continents', continents: ['Row 1', 'Row 2'] }],
    ['land', land(9)],
    ['garrisons', land(6, 2)],
    ['a rival', { kind: 'rival', seat: 1 }],
  ])('finds the chain of battles that meets a mission for %s', (_, mission) => {
    const scene = on('missions', {
      armies: [{ A1: 22, B1: 1 }, { D1: 2, C2: 1 }, row(4, 12)],
      missions: [mission, land(10), land(10)],
    });
    move(name, scene);
    expect(scene.view).toMatchObject({ wonBy: 'missions', mover: 0 });
  });

  test('cuts through to two distant capitals', () => {
    const scene = on('capitals', {
      armies: [{ A1: 25 }, { D1: 3, A4: 20 }, { D3: 2, B4: 20 }],
      capitals: ['A1', 'D1', 'D3'],
    });
    move(name, scene);
    expect(scene.view.wonBy).toBe('capitals');
  });

  test('moves alike whatever the missions of its rivals are', () => {
    const moveAgainst = (mission) =>
      move(
        name,
        on('missions', {
          armies: [row(2, 3), { ...row(3, 3), A4: 2 }, row(1, 3)],
          missions: [land(14), mission, mission],
        }),
      );
    expect(moveAgainst({ kind: 'continents', continents: ['Row 3', 'Row 4'] })).toEqual(
      moveAgainst({ kind: 'rival', seat: 0 }),
    );
  });
});

test.each(['hard', 'master'])('%s breaks into the continents that a rival has all but won', (name) => {
  const suspect = { ...row(4, 1), A3: 2, B3: 2, C3: 4 };
  const scene = on('missions', {
    phase: 'attack',
    toPlace: 0,
    armies: [{ A2: 7, A1: 1 }, suspect, { D3: 1, D1: 5 }],
    missions: [land(14), land(14), land(14)],
  });
  expect(move(name, scene)[0]).toMatchObject({ type: 'attack', to: 'A3' });
});

test('every bot keeps to one-way borders, under each goal', () => {
  const board = withOneWay(
    gridMap(4, 3),
    'A1>B1',
    'B1>C1',
    'C2>B2',
    'B2>A2',
    'A2>A1',
    'C1>C2',
    'B3>B2',
    'D2>D3',
  );
  ['world', 'share', 'capitals', 'missions'].forEach((goal, index) => {
    for (const seats of [
      ['master', 'hard', 'medium', 'easy'],
      ['aggressive', 'benevolent', 'random', 'hard'],
    ]) {
      const set = [`goal=${goal}`, 'one-way=kept', `fortify=${index % 2 ? 'neighbour' : 'connected'}`];
      play(seats, { board, set, seed: index + 1, maxTurns: 4 });
    }
  });
});
