import { yatzy } from '@parlor/core/yatzy';
import { expect, test } from 'vitest';
import scores from './fixtures/scores.json' with { type: 'json' };
import { yatzyOddsmaker } from './oddsmaker.ts';

const { defaults } = yatzy.settings;
const { json } = yatzyOddsmaker.odds([], defaults).value;
const oddsOf = (name) => json.boxes.find(({ box }) => box === name);

test('counts the throws that give each score', () => {
  const counts = (box) => Object.fromEntries(box.scores.map(({ score, throws }) => [score, throws]));
  expect(Object.fromEntries(json.boxes.map((box) => [box.box, counts(box)]))).toEqual(scores);
  expect(json.equalThrows).toBe(384156 / 60466176);
  expect(json.throws).toHaveLength(252);
});

test('a whole turn has the odds that can be worked out by hand', () => {
  const aDie = 1 - (5 / 6) ** 3;
  expect(oddsOf('yatzy').chance.oneThrow).toBe(6 / 7776);
  expect(oddsOf('yatzy').chance.turn).toBeCloseTo(2783176 / 6 ** 10, 12);
  expect(oddsOf('sixes').chance.turn).toBeCloseTo(1 - (5 / 6) ** 15, 12);
  expect(oddsOf('sixes').mean.turn).toBeCloseTo(30 * aDie, 12);
  expect(oddsOf('sixes').scores.at(-1).atLeast.turn).toBeCloseTo(aDie ** 5, 12);
  expect(oddsOf('chance').mean).toEqual({ oneThrow: 17.5, turn: expect.closeTo(70 / 3, 12) });
});

test('the Yahtzee sheet has its own boxes and odds', () => {
  const { boxes } = yatzyOddsmaker.odds(['small', 'large', 'yatzy'], { ...defaults, sheet: 'yahtzee' }).value
    .json;
  expect(boxes.map(({ box, scores }) => [box, scores[1].score, scores[1].throws])).toEqual([
    ['small-straight', 30, 1200],
    ['large-straight', 40, 240],
    ['yahtzee', 50, 6],
  ]);
});

test('a named box gets its score table', () => {
  expect(yatzyOddsmaker.odds(['small', 'straight'], defaults).value.lines.at(-1)).toMatch(
    /15 +120 +1\.54% +19\.68%/,
  );
  expect(yatzyOddsmaker.odds(['bingo'], defaults).reason).toMatch(/no box "bingo"/);
});
