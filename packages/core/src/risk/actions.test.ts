import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPOSITORY } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { riskActionSchema } from './actions.ts';

test('the manual spells every action as the rules read it', () => {
  const manual = readFileSync(join(REPOSITORY, 'docs', 'risk.md'), 'utf8');
  const shown = [...manual.matchAll(/`(\{"type".*?)`/g)].map(
    ([, json]) => riskActionSchema.parse(JSON.parse(json)).type,
  );
  expect(shown.sort()).toEqual(riskActionSchema.options.map(({ shape }) => shape.type.value).sort());
});

test.each([
  { type: 'place', territory: 'Peru', armies: '3' },
  { type: 'place', territory: 'Peru', armies: 1.5 },
  { type: 'attack', from: 'Peru', dice: 1 },
  { type: 'exchange', cards: [] },
  { type: 'win' },
])('%o is no action', (action) => {
  expect(riskActionSchema.safeParse(action).success).toBe(false);
});
