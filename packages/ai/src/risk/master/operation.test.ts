import { battleOdds, placeNamed } from '@parlor/core/risk';
import { cards, gridMap, Scene } from '@parlor/core/risk/testing';
import { expect, test } from 'vitest';
import { Field } from '../planning/field.ts';
import { move } from '../testing/index.ts';
import { chanceOfColumns, columnsOf, forecast, movedIn, supply } from './operation.ts';

/** The field of a sketch, and an operation over borders such as `A1>B1`. */
function setUp(armies, ...borders) {
  const scene = new Scene({ phase: 'attack', armies }, { board: gridMap(4, 4) });
  const field = new Field(scene.state.terms).load(scene.view);
  const place = (name) => placeNamed(field.atlas, name);
  const assaults = borders.map((border) => border.split('>').map(place)).map(([from, to]) => ({ from, to }));
  const operation = { aim: { kind: 'land', subject: 0 }, assaults, deployments: [], advances: true };
  return { field, place, operation, columns: columnsOf(field, operation) };
}

test('the forecast of one battle has its exact chance, and the average armies that a win leaves', () => {
  const { field, place, operation, columns } = setUp([{ A1: 9 }, { B1: 6 }], 'A1>B1');
  const { conquer, attackersLeft } = battleOdds(8, 6);
  expect(chanceOfColumns(field, columns)).toBeCloseTo(conquer);
  forecast(field, operation, columns, true);
  expect(field.owner[place('B1')]).toBe(0);
  expect(field.troops[0]).toBeCloseTo(1 + attackersLeft / conquer);
});

test('the forecast of a failure leaves the stack spent, and the last territory standing', () => {
  const { field, place, operation, columns } = setUp([{ A1: 9 }, { B1: 1, C1: 7 }], 'A1>B1', 'B1>C1');
  forecast(field, operation, columns, false);
  expect(field.owner[place('C1')]).toBe(1);
  expect(field.troops[0]).toBe(field.lands[0]);
});

test('new armies go to a weak side column, not to a stack that has enough', () => {
  const { field, place, columns } = setUp(
    [
      { A1: 30, D4: 2 },
      { B1: 5, C4: 2 },
    ],
    'A1>B1',
    'D4>C4',
  );
  expect(supply(field, columns, 4)).toEqual([{ place: place('D4'), armies: 4 }]);
});

test('at a fork, each side gets armies for its own defenders', () => {
  const { field, operation } = setUp([{ A1: 21 }, { B1: 1, C1: 2, A2: 9 }], 'A1>B1', 'B1>C1', 'A1>A2');
  expect(movedIn(field, operation, 0, 1, 20)).toBe(6);
});

test('master arms the side column that a kill needs', () => {
  const scene = new Scene(
    {
      phase: 'reinforce',
      toPlace: 6,
      armies: [
        { A1: 30, D4: 1 },
        { B1: 3, C4: 1 },
        { B2: 25, C3: 25, B4: 25 },
      ],
      hands: [cards('A1 B1'), cards('A2 B2 C2 D2')],
    },
    { board: gridMap(4, 4) },
  );
  scene.state = { ...scene.state, setsExchanged: 7 };
  expect(move('master', scene).find(({ territory }) => territory === 'D4').armies).toBeGreaterThanOrEqual(4);
  expect(scene.last('cards-captured')).toMatchObject({ seat: 0, loser: 1, count: 4 });
});
