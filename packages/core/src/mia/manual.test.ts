import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { VALUES } from './index.ts';
import { play } from './testing/play.ts';

const manual = readFileSync(new URL('../../../../docs/mia.md', import.meta.url), 'utf8');
const examples = manual
  .split('\n')
  .filter((line) => /^\| A \d\d/.test(line))
  .map((line) =>
    line
      .split('|')
      .slice(1, 5)
      .map((cell) => cell.trim()),
  );

test('the manual lists the values in order, and has six examples', () => {
  expect(manual).toContain(VALUES.join(' '));
  expect(examples).toHaveLength(6);
});

test.each(examples)('%s over %s, then "%s": %s pays', (announced, cup, then, losers) => {
  const values = announced.match(/\d\d/g);
  const moves = values.map((value) => `roll ${value} `).join('') + (then ? 'check' : '');
  const { find } = play(
    moves,
    values.flatMap(() => [...cup].map(Number)),
  );
  expect(
    find('penalised')
      .seats.map((seat) => 'ABC'[seat])
      .join(', '),
  ).toBe(losers);
});
