import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { YAHTZEE_SHEET, yatzy, YATZY_SHEET } from './index.ts';

const manual = readFileSync(new URL('../../../../docs/yatzy.md', import.meta.url), 'utf8');

test.each([
  [YATZY_SHEET, 0, 10],
  [YAHTZEE_SHEET, 1, 7],
])("the manual's examples for $name score what it says", (kind, part, count) => {
  const text = manual.split('## Yahtzee')[part];
  const examples = [...text.matchAll(/^\| `([a-z-]+)`.*\| (\d(?: \d){4}) +\| (\d+) +\|/gm)];
  expect(examples).toHaveLength(count);
  for (const [, box, dice, points] of examples)
    expect(kind.scoreOf(dice.split(' ').map(Number), box)).toBe(Number(points));
});

test("the manual's actions are read", () => {
  const actions = [...manual.matchAll(/`(\{.*?\})`/g)].map(([, text]) => JSON.parse(text));
  expect(actions).toHaveLength(2);
  expect(actions.map((action) => yatzy.action.parse(action))).toEqual(actions);
});
