import { expect, test } from 'vitest';
import { riskOddsmaker } from './oddsmaker.ts';

const odds = (words) => riskOddsmaker.odds(words.split(' ').filter(Boolean), undefined);

test.each([
  ['1 1', 0.4167],
  ['3 2', 0.656],
  ['10 10', 0.5676],
])('%s conquers with chance %f', (words, conquer) => {
  expect(odds(words).value.json).toMatchObject({ conquer: expect.closeTo(conquer, 4), exact: true });
});

test('the attackers needed are the fewest that reach each chance', () => {
  for (const { chance, attackers } of odds('5 12').value.json.needed) {
    expect(odds(`${attackers} 12`).value.json.conquer).toBeGreaterThanOrEqual(chance);
    expect(odds(`${attackers - 1} 12`).value.json.conquer).toBeLessThan(chance);
  }
});

test('a huge battle is said to be estimated, and never certain', () => {
  const { json, lines } = odds('1,000,000 2000').value;
  expect(json.exact).toBe(false);
  expect(lines.join('\n')).toMatch(/estimated[^]*>99\.99%/);
});

test.each([
  ['', /two numbers/],
  ['3 2 1', /two numbers/],
  ['0 2', /attackers must be a whole number from 1 to 1,000,000, not "0"/],
  ['3 2.5', /defenders .* not "2.5"/],
  ['3 1,5', /defenders/],
  ['0,010 2', /attackers .* separators may only/],
  ['1e3 2', /attackers/],
  ['1000001 2', /attackers/],
])('%j is refused', (words, reason) => {
  expect(odds(words).reason).toMatch(reason);
});
