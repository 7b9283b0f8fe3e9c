import { stagedOn } from '@parlor/boards/risk';
import { expect, test } from 'vitest';
import { suggestedBy, tappable, tapped, typedDigit } from './picking.ts';
import { at, pickingIn } from './testing/positions.ts';

const armies = [{ Brazil: 9, Peru: 3, Argentina: 1, Congo: 4 }];
const changed = (picking, changes) => ({ ...picking, intent: { ...picking.intent, ...changes } });
const tap = (picking, ...names) => names.reduce((now, name) => changed(now, tapped(now, at(name))), picking);
const type = (picking, digits) =>
  [...digits].reduce((now, digit) => changed(now, typedDigit(now, digit)), picking);
const route = (from, to) => ({ step: 'target', source: at(from), cursor: at(to) });

test('a first tap picks a territory, and each further one stages an army while any are left', () => {
  const picking = pickingIn({ phase: 'reinforce', armies, toPlace: 3 });
  expect(tap(picking, 'Peru').intent).toMatchObject({ cursor: at('Peru'), placements: [] });
  expect(stagedOn(tap(picking, ...Array(9).fill('Peru')).intent, at('Peru'))).toBe(3);
});

test.each([
  ['10', 10],
  ['7', 7],
  ['99', 14],
  ['993', 14],
  ['0', 0],
])('typing %s stages %i of 14 armies', (digits, count) => {
  const { intent } = type(tap(pickingIn({ phase: 'reinforce', armies, toPlace: 14 }), 'Peru'), digits);
  expect(stagedOn(intent, at('Peru'))).toBe(count);
});

test('a tap on an enemy aims at him from the present attacker, or else from the strongest', () => {
  const picking = pickingIn({ phase: 'attack', armies });
  expect(tap(picking, 'Venezuela').intent).toMatchObject(route('Brazil', 'Venezuela'));
  expect(tap(picking, 'Peru', 'Venezuela').intent).toMatchObject(route('Peru', 'Venezuela'));
  expect(tap(picking, 'Peru', 'East Africa').intent).toMatchObject(route('Congo', 'East Africa'));
  expect(tap(picking, 'Peru', 'Peru').intent).toMatchObject({ step: 'source', source: undefined });
  expect([at('Argentina'), at('Japan')].filter((place) => tappable(picking).has(place))).toEqual([]);
});

test('in fortifying the second tap is the target, if it can be reached', () => {
  const picking = tap(pickingIn({ phase: 'fortify', armies }), 'Brazil');
  expect(tap(picking, 'Peru').intent).toMatchObject(route('Brazil', 'Peru'));
  expect(type(picking, '5').intent.amount).toBe(5);
  expect(tappable(picking)).toEqual(new Set(['Brazil', 'Peru', 'Argentina'].map(at)));
});

test("a hint's move is picked, with its number of armies", () => {
  const sending = { type: 'fortify', from: 'Brazil', to: 'Argentina', armies: 2 } as const;
  expect(suggestedBy(pickingIn({ phase: 'fortify', armies }), sending)).toEqual({
    ...route('Brazil', 'Argentina'),
    amount: 2,
  });
  const placing = { type: 'place', territory: 'Congo', armies: 2 } as const;
  expect(suggestedBy(pickingIn({ phase: 'reinforce', armies, toPlace: 3 }), placing)).toMatchObject({
    placements: [{ place: at('Congo'), armies: 2 }],
  });
});

test('the set with a territory of his own is offered first', () => {
  const hand = ['Japan', 'China', 'India', 'Congo'].map(
    (territory) => ({ kind: 'infantry', territory }) as const,
  );
  const { options } = pickingIn({ phase: 'reinforce', armies, toPlace: 3, hands: [hand] });
  expect(options.sets[0]).toContain(hand[3]);
});
