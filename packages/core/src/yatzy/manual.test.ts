import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { yatzy, YATZY_SHEET } from './index.ts';

const manual = readFileSync(new URL('../../../../docs/yatzy.md', import.meta.url), 'utf8');

test("the manual's examples score what it says", () => {
  const examples = [...manual.matchAll(/^\| `([a-z-]+)`.*\| (\d(?: \d){4}) +\| (\d+) +\|/gm)];
  expect(examples).toHaveLength(10);
  for (const [, box, dice, points] of examples)
    expect(YATZY_SHEET.scoreOf(dice.split(' ').map(Number), box)).toBe(Number(points));
});

test("the manual's actions are read", () => {
  const actions = [...manual.matchAll(/`(\{.*?\})`/g)].map(([, text]) => JSON.parse(text));
  expect(actions).toHaveLength(2);
  expect(actions.map((action) => yatzy.action.parse(action))).toEqual(actions);
});
