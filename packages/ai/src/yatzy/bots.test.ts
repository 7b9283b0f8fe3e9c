import { Match, playOut, range, sum } from '@parlor/core';
import { everySetting, setupFor } from '@parlor/core/testing';
import { UPPER_BOXES, yatzy, YATZY_SHEET } from '@parlor/core/yatzy';
import { expect, test } from 'vitest';
import { greedy, randomBot } from './bots.ts';

function solitaires(kind, count, set = []) {
  return range(count).map((index) => {
    const match = new Match(yatzy, setupFor(yatzy, { seats: 1, seed: index + 1, set }));
    playOut(match, [kind.create(match.terms, 0)]);
    return match;
  });
}

const mean = (numbers) => sum(numbers) / numbers.length;
const sheetOf = (match) => match.view(0).sheets[0];

test.each([randomBot, greedy])('$name fills its sheet under every setting', (kind) => {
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

test('random starts with any box, and keeps any number of dice', () => {
  const games = solitaires(randomBot, 200).map(({ steps }) => steps.map(({ action }) => action));
  expect(new Set(games.map((actions) => actions.find(({ score }) => score).score))).toEqual(
    new Set(YATZY_SHEET.boxes),
  );
  expect(new Set(games.flat().flatMap(({ keep }) => keep?.length ?? []))).toEqual(new Set(range(5)));
});
