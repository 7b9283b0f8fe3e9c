import { Match, range } from '@parlor/core';
import { farkle } from '@parlor/core/farkle';
import { anyBots, setupFor } from '@parlor/core/testing';
import { expect, test } from 'vitest';
import { scratchStore } from '../testing/index.ts';
import { farkleAdviser as adviser } from './adviser.ts';
import { duelTable } from './duel-table.ts';
import positions from './fixtures/positions.json' with { type: 'json' };

const store = scratchStore();
const settingsOf = (set = []) => setupFor(farkle, { set }).settings;
const START = { me: 0, opponent: 0, turnTotal: 0, roll: [1, 1, 3, 3, 4, 4] };

async function adviceOn(position, set) {
  const settings = settingsOf(set);
  return adviser.read(position, settings).value(await store.load([duelTable(settings)]));
}

test.each(positions)('$me against $opponent, $turnTotal kept and $roll thrown', async (position) => {
  const { exact, options } = await adviceOn(position);
  expect(exact).toBe(true);
  expect(options[0].action).toEqual(position.best);
  expect(options[0].value).toBeCloseTo(position.winProbability, 9);
  expect(options[1].value).toBeCloseTo(position.secondBest.winProbability, 9);
});

test('an opponent at the target means the final round, however far ahead', async () => {
  const set = ['target=500', 'final-round=on'];
  const { options } = await adviceOn({ me: 400, opponent: 600, turnTotal: 300, roll: [1, 2] }, set);
  expect(options.map(({ value }) => value)).toEqual([1, 1 / 3]);
  const hopeless = await adviceOn({ ...START, opponent: 1_000_000 }, set);
  expect(hopeless.options[0].value).toBeCloseTo(0, 12);
  const huge = await adviceOn({ ...START, turnTotal: 1_000_000 }, set);
  expect(huge.options[0]).toMatchObject({ action: { then: 'bank' }, value: 1 });
});

test('a score of 0 has yet to open, unless the position says otherwise', async () => {
  const set = ['target=1000', 'opening=500', 'three-farkles=on'];
  const mayBank = async (position) =>
    (await adviceOn(position, set)).options.some(({ action }) => action.then === 'bank');
  expect(await mayBank(START)).toBe(false);
  expect(await mayBank({ ...START, me: 50 })).toBe(true);
  expect(await mayBank(adviser.fromWords(['113344'], { opened: 'Yes' }).value)).toBe(true);
});

test.each([
  [null, [], /is an object with/],
  [{ ...START, me: undefined }, [], /"me" must be a multiple of 50/],
  [{ ...START, opponent: 120 }, [], /"opponent" must be a multiple of 50/],
  [{ ...START, turnTotal: -50 }, [], /"turnTotal" must be/],
  [{ ...START, roll: [1, 7] }, [], /"roll" must list 1 to 6 dice/],
  [{ ...START, roll: [] }, [], /"roll" must list 1 to 6 dice/],
  [{ ...START, farkles: 3 }, [], /"farkles" must be/],
  [{ ...START, me: 5000 }, [], /reached the target/],
  [{ ...START, opponent: 5000 }, [], /the opponent has won/],
  [{ ...START, me: 300 }, ['minimum=500'], /Nobody can have banked 300/],
  [{ ...START, opponent: 450 }, ['opening=500'], /since the opening is 500/],
  [{ ...START, opened: true }, ['opening=500'], /Nobody who has opened has a score of 0/],
  [{ ...START, me: 500, opened: false }, ['opening=500'], /you have opened/],
  [{ ...START, roll: [2, 2, 3, 3, 4, 6] }, [], /a farkle leaves no choice/],
  [{ ...START, roll: [2, 2, 2, 2, 2, 2] }, ['combos=all'], /Six alike have won/],
  [{ ...START, roll: [1, 2] }, [], /A turn begins with 6 dice/],
  [{ ...START, turnTotal: 100, roll: [1] }, [], /No turn has a total of 100 with 1 die/],
])('%j with %j is refused', (position, set, reason) => {
  expect(adviser.read(position, settingsOf(set)).reason).toMatch(reason);
});

test.each([
  [[]],
  [['opening=500', 'three-ones=100', 'three-pairs=50', 'four-of-a-kind=1x']],
  [['combos=all', 'minimum=350', 'three-farkles=on', 'final-round=on']],
])('with %j no position of a real game is refused', (set) => {
  for (const seed of range(20)) {
    const match = new Match(farkle, setupFor(farkle, { set, seed }));
    const bots = anyBots(match);
    for (let seat = match.actor; seat !== undefined; seat = match.actor) {
      const view = match.view(seat);
      const { scores, turnTotal, roll } = view;
      const position = { me: scores[seat], opponent: scores[1 - seat], turnTotal, roll };
      expect(adviser.read(position, match.terms.settings).reason).toBeUndefined();
      match.play(bots[seat].decide(view, match.luckOf(seat)));
    }
  }
});

test.each([[['1226']], [['1', '2', '2', '6']], [['1,2,', '2,6']], [['1-2-2-6']]])('%j is a roll', (words) => {
  expect(adviser.fromWords(words, { me: '3,450', 'turn-total': '150' }).value).toEqual({
    me: 3450,
    opponent: 0,
    turnTotal: 150,
    farkles: 0,
    roll: [1, 2, 2, 6],
  });
});

test.each([
  [[], {}, /Give the dice/],
  [['1237'], {}, /"1237" is not 1 to 6 dice/],
  [['1111111'], {}, /is not 1 to 6 dice/],
  [['1'], { me: '0,500' }, /not "0,500".* separators may only/],
  [['1'], { opponent: '1000.500' }, /not "1000.500".* separators may only/],
  [['1'], { me: 'lots' }, /--me takes a whole number, not "lots"/],
])('the short form %j %j is refused', (words, flags, reason) => {
  expect(adviser.fromWords(words, flags).reason).toMatch(reason);
});
