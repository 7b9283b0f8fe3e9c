import { yatzyAdviser as adviser } from './adviser.ts';
import { range } from '@parlor/core';
import { everySetting } from '@parlor/core/testing';
import { EMPTY_SHEET, filled, scoresIn, UPPER_BOXES, yatzy } from '@parlor/core/yatzy';
import { describe, expect, test } from 'vitest';
import { coachSuite, scratchStore } from '../testing/index.ts';
import positions from './fixtures/positions.json' with { type: 'json' };
import { yatzyExpert } from './index.ts';
import { setOf, sumsOf } from './open-boxes.ts';
import { prospectsFrom } from './prospects-table.ts';
import { turnSolver } from './turn-solver.ts';

const store = scratchStore();
const { coach, solver } = yatzyExpert;
const { defaults } = yatzy.settings;
const tablesFor = (settings) => store.load(coach.tables(settings));

describe('the table', () => {
  test.each([
    ['free', 63, 248.4399893779],
    ['forced', 63, 122.5585273964],
    ['forced', 42, 150.216796511],
  ])('in %s order with the bonus at %i gives %d', async (order, mark, value) => {
    const settings = { order, 'bonus-at': mark };
    const [table] = Object.values(await store.load([solver.table(settings).value]));
    expect(solver.report(settings, table).json.value).toBeCloseTo(value, 9);
  });

  test.each([63, 42])(
    "at %i agrees, for every upper sum, with a recursion on the engine's sheets",
    async (mark) => {
      const settings = { ...defaults, 'bonus-at': mark };
      const prospects = prospectsFrom(await tablesFor(settings), settings);
      const known = new Map();
      function toCome(sheet) {
        const key = `${sheet.open} ${sheet.upper}`;
        if (sheet.open.length > 0 && !known.has(key)) {
          const worths = sheet.open.map((box) => {
            const after = (points) => filled(sheet, box, points, settings);
            const worth = (next) => next.total - sheet.total + toCome(next);
            const byScore = new Map(
              [...new Set(scoresIn(box))].map((points) => [points, worth(after(points))]),
            );
            return scoresIn(box).map((points) => byScore.get(points));
          });
          known.set(
            key,
            turnSolver().valueOfTurn(
              range(252).map((thrown) => Math.max(...worths.map((box) => box[thrown]))),
            ),
          );
        }
        return known.get(key) ?? 0;
      }
      for (const open of [
        ['fours', 'sixes', 'pair'],
        ['ones', 'threes', 'yatzy'],
      ]) {
        for (const upper of sumsOf(~setOf(open))) {
          const sheet = { ...EMPTY_SHEET, open, upper, bonus: upper >= mark ? 50 : 0 };
          expect(prospects.of(setOf(open), upper)).toBeCloseTo(toCome(sheet), 9);
        }
      }
    },
  );
});

async function optionsAt(position) {
  return adviser.read(position, defaults).value(await tablesFor(defaults)).options;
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
