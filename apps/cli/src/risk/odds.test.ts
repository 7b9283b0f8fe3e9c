import { expect, test } from 'vitest';
import { parlor, parlorJson, refusal } from '../testing/index.ts';

test('odds gives the chance to conquer, for programs and for people', () => {
  expect(parlorJson(['odds', 'risk', '10', '10'])).toMatchObject({
    conquer: expect.closeTo(0.5676, 4),
    exact: true,
  });
  expect(parlor(['odds', 'risk', '3', '2']).stdout).toMatch(
    /3 attackers against 2 defenders.*exact[^]*65\.60%/,
  );
});

test('odds refuses a bad number in one line', () => {
  expect(refusal(2, ['odds', 'risk', '3', 'many'])).toContain('defenders must be a whole number');
});
