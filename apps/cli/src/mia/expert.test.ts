import { expect, test } from 'vitest';
import { parlorJson, refusal } from '../testing/index.ts';

test('solve gives the value of a round and a strategy in the spelling of the rules', () => {
  const { value, exploitability, strategy } = parlorJson(['solve', 'mia']);
  expect(value).toBeCloseTo(931150421 / 3147075360, 12);
  expect(exploitability).toBeLessThan(1e-12);
  expect(Object.keys(strategy.announce)).toHaveLength(21);
  expect(strategy.announce.none['65']['65']).toBe(1);
  expect(strategy.announce['66']['31']).toEqual({ 21: 1 });
  expect(strategy.check.none['61']).toBeCloseTo(0.3, 12);
  expect(strategy.check['54']['61']).toBe(1);
});

test('advise answers positions from standard input, and the short form alike', () => {
  const input = JSON.stringify([{ announcements: ['54', '61'] }, { announcements: ['54'], roll: '65' }]);
  const [answering, announcing] = parlorJson(['advise', 'mia', '--position', '-'], { input });
  expect(answering).toMatchObject({
    best: { check: true },
    exact: true,
    options: [{ probability: 1 }, { action: { roll: true }, probability: 0 }],
  });
  expect(announcing).toMatchObject({ best: { announce: '65' }, value: 1 });
  expect(parlorJson(['advise', 'mia', '45', '--roll', '5-6'])).toEqual(announcing);
});

test('advise refuses a round that would be over', () => {
  expect(refusal(2, ['advise', 'mia', '61', '54'])).toMatch('54 does not beat 61');
});
