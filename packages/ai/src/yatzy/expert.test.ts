import { yatzyAdviser as adviser } from './adviser.ts';
import { everySetting } from '@parlor/core/testing';
import { UPPER_BOXES, yatzy } from '@parlor/core/yatzy';
import { describe, expect, test } from 'vitest';
import { coachSuite, scratchStore } from '../testing/index.ts';
import positions from './fixtures/positions.json' with { type: 'json' };
import yahtzeePositions from './fixtures/yahtzee-positions.json' with { type: 'json' };
import { yatzyExpert } from './index.ts';

const store = scratchStore();
const { coach, solver } = yatzyExpert;
const { defaults } = yatzy.settings;
const YAHTZEE = { ...defaults, sheet: 'yahtzee' };
const tablesFor = (settings) => store.load(coach.tables(settings));

describe('the table', () => {
  test.each([
    ['free', 63, 248.4399893779],
    ['forced', 63, 122.5585273964],
    ['forced', 42, 150.216796511],
  ])('in %s order with the bonus at %i gives %d', async (order, mark, value) => {
    const settings = { ...defaults, order, 'bonus-at': mark };
    const [table] = Object.values(await store.load([solver.table(settings).value]));
    expect(solver.report(settings, table).json.value).toBeCloseTo(value, 9);
  });

  test.each([
    ['forced', 254.587728734],
    ['none', 245.870774514],
  ])('of the Yahtzee sheet with joker=%s gives %d', async (joker, value) => {
    const settings = { ...YAHTZEE, joker };
    const [table] = Object.values(await tablesFor(settings));
    expect(solver.report(settings, table).json.value).toBeCloseTo(value, 8);
  });
});

async function optionsAt(position, settings = defaults) {
  return adviser.read(position, settings).value(await tablesFor(settings)).options;
}

test.each(positions)('advises $best with $dice and $throwsLeft throws left', async (position) => {
  const [best, second] = await optionsAt(position);
  expect(best.action).toEqual(position.best);
  expect(best.value).toBeCloseTo(position.value, 7);
  expect(second.value).toBeCloseTo(position.secondBestValue, 7);
});

test.each([
  [['yatzy'], 0, '66661', 1, 'keep 6 6 6 6', 'ends in Yatzy 17% of the time; averages 8.3'],
  [['yatzy'], 0, '66612', 1, 'keep 1 2', 'the turn then ends with a 0, whatever falls'],
  [['chance'], 0, '66661', 0, 'score 25 in Chance', 'takes 25 now, and leaves 23.3 fewer points to come'],
  [['sixes'], 45, '66612', 0, 'score 18 in Sixes', 'earns the bonus of 50'],
  [['ones', 'sixes'], 40, '61223', 0, 'score 6 in Sixes', 'puts the bonus out of reach'],
  [UPPER_BOXES, 0, '44441', 0, 'score 16 in Fours', "4 above this box's share of the bonus; 47 to go"],
])('with %j open at %i explains %s', async (open, upper, dice, throwsLeft, label, reason) => {
  const options = await optionsAt({ open, upper, dice: Array.from(dice, Number), throwsLeft });
  expect(options.find((option) => option.label === label).reason).toBe(reason);
});

test.each(yahtzeePositions)('values $dice with $open open at Yahtzee', async (position) => {
  const [best] = await optionsAt(position, YAHTZEE);
  expect(best.value).toBeCloseTo(position.value, 7);
});

test.each([
  [['fours', 'chance'], true, '44444', 'score 20 + 100 in Fours', /^a joker must go in the upper box/],
  [['ones', 'full-house'], false, '44444', 'score 25 in Full house', /^a joker: takes 25, and leaves/],
  [['chance'], true, '16666', 'keep 6 6 6 6', /^ends in Chance 100% of the time; Yahtzee bonus 17%$/],
  [['sixes', 'yahtzee', 'chance'], false, '11111', 'score 50 in Yahtzee', /^takes 50 now, and leaves/],
])('at Yahtzee with %j open explains %s %s', async (open, yahtzeeScored, dice, label, reason) => {
  const position = { open, upper: 0, yahtzeeScored, dice: Array.from(dice, Number), throwsLeft: 1 };
  const options = await optionsAt(position, YAHTZEE);
  expect(options.find((option) => option.label === label).reason).toMatch(reason);
});

test('a box is filled at once when throwing on can gain nothing', async () => {
  const [best] = await optionsAt({ open: ['pair'], upper: 0, dice: [1, 2, 3, 6, 6], throwsLeft: 2 });
  expect(best.action).toEqual({ score: 'pair' });
});

const solved = ({ outcome }) => outcome.scores;
coachSuite(
  yatzy,
  coach,
  store,
  everySetting(yatzy).map((set, index) => ({ set, seats: [2, 1, 6, 3][index % 4], solved })),
);
