import { Match, playOut, range, sum } from '@parlor/core';
import { everySetting, setupFor } from '@parlor/core/testing';
import { emptySheet, UPPER_BOXES, yatzy, YATZY_SHEET } from '@parlor/core/yatzy';
import { expect, test } from 'vitest';
import { easy, greedy, hard, medium, randomBot } from './bots.ts';

function solitaires(kind, count, set = []) {
  return range(count).map((index) => {
    const match = new Match(yatzy, setupFor(yatzy, { seats: 1, seed: index + 1, set }));
    playOut(match, [kind.create(match.terms, 0)]);
    return match;
  });
}

const mean = (numbers) => sum(numbers) / numbers.length;
const sheetOf = (match) => match.view(0).sheets[0];

test.each([randomBot, easy, greedy, medium, hard])('$name fills its sheet under every setting', (kind) => {
  expect(kind.summary.length).toBeLessThanOrEqual(70);
  for (const set of everySetting(yatzy))
    for (const match of solitaires(kind, 20, set)) expect(sheetOf(match).open).toEqual([]);
});

test('greedy in forced order keeps the face of an upper box, so each die has three tries', () => {
  const sheets = solitaires(greedy, 2000, ['order=forced']).map(sheetOf);
  UPPER_BOXES.forEach((box, index) => {
    const hits = mean(sheets.map(({ boxes }) => boxes[box] / (index + 1)));
    expect(Math.abs(hits - 5 * (1 - (5 / 6) ** 3))).toBeLessThan(0.1);
  });
});

test('greedy in free order scores over three times what random does', () => {
  const [planned, aimless] = [greedy, randomBot].map((kind) =>
    mean(solitaires(kind, 200).map((match) => sheetOf(match).total)),
  );
  expect(planned).toBeGreaterThan(3 * aimless);
});

test.each([
  [easy, 170],
  [medium, 210],
  [hard, 232],
])('$name averages about its mark', (kind, mark) => {
  // Three standard errors, at a deviation of 42.
  expect(Math.abs(mean(solitaires(kind, 300).map((match) => sheetOf(match).total)) - mark)).toBeLessThan(7.5);
});

test.each([
  ['easy wastes Chance on a first throw', easy, '12466', { score: 'chance' }],
  ['medium does not', medium, '12466', { keep: [4, 6, 6] }],
  ['medium chases three ones', medium, '11156', { keep: [1, 1, 1] }],
  ['hard takes a straight', hard, '23456', { score: 'large-straight' }],
])('%s', (_, kind, dice, action) => {
  const settings = yatzy.settings.defaults;
  const view = { mover: 0, dice: Array.from(dice, Number), throwsLeft: 2, sheets: [emptySheet(settings)] };
  expect(kind.create({ settings }, 0).decide(view)).toEqual(action);
});

test('greedy takes a joker at once, where it pays most above the average', () => {
  const settings = { ...yatzy.settings.defaults, sheet: 'yahtzee' };
  const sheet = { boxes: { yahtzee: 50 }, open: ['large-straight', 'chance'], upper: 0, bonus: 0 };
  const view = { mover: 0, dice: [2, 2, 2, 2, 2], throwsLeft: 2, sheets: [sheet] };
  expect(greedy.create({ settings }, 0).decide(view)).toEqual({ score: 'large-straight' });
});

test('random starts with any box, and keeps any number of dice', () => {
  const games = solitaires(randomBot, 200).map(({ steps }) => steps.map(({ action }) => action));
  expect(new Set(games.map((actions) => actions.find(({ score }) => score).score))).toEqual(
    new Set(YATZY_SHEET.boxes),
  );
  expect(new Set(games.flat().flatMap(({ keep }) => keep?.length ?? []))).toEqual(new Set(range(5)));
});
