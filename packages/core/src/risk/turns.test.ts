import { describe, expect, test } from 'vitest';
import { Match, playOut } from '../index.ts';
import { setupFor } from '../testing/index.ts';
import { risk } from './index.ts';
import { gridMap, Scene } from './testing/index.ts';

const threeSeats = () => new Scene({ phase: 'attack', armies: [{ A1: 9 }, { B1: 5 }, {}] });

describe('a draw', () => {
  test.each([
    [3, 3],
    [undefined, 500],
  ])('with the limit %s comes when turn %i ends', (maxTurns, turns) => {
    const match = new Match(risk, setupFor(risk, { board: gridMap(2, 1), maxTurns }));
    const idler = { decide: () => match.choices().at(-1).action };
    expect(playOut(match, [idler, idler])).toEqual({ places: [1, 1], scores: [1, 1], turns, cutOff: true });
  });

  test('is counted from when the last person goes out', () => {
    const scene = new Scene({ phase: 'attack', armies: [{ A1: 2 }, { B1: 1 }, {}] }, { persons: [1] });
    expect(scene.view).toMatchObject({ turn: 1, lastTurn: null });
    expect(scene.conquer('A1', 'B1').view.lastTurn).toBe(501);
  });
});

describe('a forfeit', () => {
  test('leaves armies that defend with the most dice, unasked', () => {
    const scene = threeSeats().play({ type: 'attack', from: 'A1', to: 'B1', dice: 1 }).forfeit([1, 2, 2]);
    scene.play({ type: 'attack', from: 'A1', to: 'B1', dice: 1 }, [6, 2, 2]);
    expect(scene.events.filter(({ type }) => type === 'thrown').map(({ defendDice }) => defendDice)).toEqual([
      [2, 2],
      [2, 2],
    ]);
    expect(scene.play({ type: 'end-attack' }).play({ type: 'end-move' }).view.mover).toBe(2);
  });

  test('leaves no conquered territory empty', () => {
    const scene = threeSeats().conquer('A1', 'A2').forfeit();
    expect([scene.at('A2'), scene.view.mover]).toEqual([[0, 1], 1]);
  });

  test('ranks below the eliminated, and the last one playing wins', () => {
    const { state } = new Scene({ phase: 'attack', armies: [{ A1: 2 }, { B1: 1 }, {}] })
      .conquer('A1', 'B1')
      .forfeit();
    expect(risk.outcome(state)).toMatchObject({ places: [3, 2, 1], cutOff: false });
  });
});
