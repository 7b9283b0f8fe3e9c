import { range } from '@parlor/core';
import { expect, test } from 'vitest';
import { nearestOf256 } from '../../canvas/index.ts';
import { assignShades, shadeOf } from './shades.ts';

test('a wheel with an odd rim takes four shades', () => {
  const rim = range(5).map((index) => new Set([(index + 1) % 5, (index + 4) % 5, 5]));
  const contacts = [...rim, new Set(range(5))];
  const shades = assignShades(contacts);
  expect(new Set(shades)).toEqual(new Set(range(4)));
  contacts.forEach((others, own) => others.forEach((other) => expect(shades[other]).not.toBe(shades[own])));
});

test("with 256 colours a colour's shades differ, and no two players share one", () => {
  const among256 = (series) => range(6).map((shade) => nearestOf256(shadeOf(series, shade)));
  for (const series of range(12)) expect(new Set(among256(series)).size).toBe(6);
  expect(new Set(range(6).flatMap(among256)).size).toBe(36);
});
