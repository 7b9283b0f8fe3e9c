import { expect, test } from 'vitest';
import { checkSetup } from '../index.ts';
import { setupFor } from '../testing/index.ts';
import { parseMap, risk, riskMapSchema } from './index.ts';
import { gridMap, Scene, withOneWay } from './testing/index.ts';

const board = withOneWay(gridMap(3, 3), 'A1>B1');
const KEPT = ['one-way=kept'];
const AGAINST = 'That border is one-way, from A1 to B1.';

test("a file's one-way border is noted on the side that does not list it, and survives a record", () => {
  const { map } = parseMap(
    '[Continents]\nAll=1\n[Territories]\nA,0,0,All,B,C\nB,1,0,All,C\nC,0,1,All,A,B',
    'ring',
  );
  expect(map.territories.map(({ oneWayFrom }) => oneWayFrom)).toEqual([undefined, ['A'], undefined]);
  expect(riskMapSchema.parse(JSON.parse(JSON.stringify(map)))).toEqual(map);
});

test('a stored border cannot be closed both ways', () => {
  expect(riskMapSchema.safeParse(withOneWay(gridMap(3, 3), 'A1>B1', 'B1>A1')).error.message).toContain(
    'oneWayFrom',
  );
});

test('an attack crosses it only its way, and by default either way', () => {
  const attack = (from, to, set) =>
    new Scene({ phase: 'attack', armies: [{ [from]: 3 }] }, { board, set }).check({
      type: 'attack',
      from,
      to,
      dice: 1,
    });
  expect([attack('A1', 'B1', KEPT), attack('B1', 'A1', KEPT), attack('B1', 'A1', [])]).toEqual([
    undefined,
    AGAINST,
    undefined,
  ]);
});

test('so does fortifying, but a chain may lead round it', () => {
  const fortify = (armies, ...set) =>
    new Scene(
      { phase: 'fortify', armies: [{ A1: 1, B1: 3, ...armies }] },
      { board, set: [...KEPT, ...set] },
    ).check({ type: 'fortify', from: 'B1', to: 'A1', armies: 1 });
  expect(fortify({})).toBe(AGAINST);
  expect(fortify({}, 'fortify=connected')).toBe('No chain of your territories leads from B1 to A1.');
  expect(fortify({ A2: 1, B2: 1 }, 'fortify=connected')).toBeUndefined();
});

test('a cheater seizes only what it could attack', () => {
  const scene = new Scene({ phase: 'attack', armies: [{ B1: 1 }] }, { board, set: KEPT, cheaters: [0] });
  expect(
    scene
      .play({ type: 'seize' })
      .last('seized')
      .seizures.map(({ territory }) => territory),
  ).toEqual(['C1', 'B2']);
});

test.each([
  ['B1>C1', '"C1" to "A1"'],
  ['C1>B1', '"A1" to "C1"'],
])('a row of three with %s is refused, as no way leads from %s', (border, ends) => {
  const refusal = (set) =>
    checkSetup(risk, setupFor(risk, { board: withOneWay(gridMap(3, 1), border), set }));
  expect(refusal(KEPT)).toContain(`no way leads from ${ends}`);
  expect(refusal([])).toBeUndefined();
});
