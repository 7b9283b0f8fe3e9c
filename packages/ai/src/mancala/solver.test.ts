import { parseSettings } from '@parlor/core';
import { mancala } from '@parlor/core/mancala';
import { inlinePool } from '@parlor/platform';
import { expect, test } from 'vitest';
import { mancalaSolver } from './solver.ts';

const settingsOf = (set) => parseSettings(mancala.settings, set.split(' ')).value;

test.each([
  ['stones=4', 42],
  ['mode=kalah stones=1', 2],
  ['mode=kalah stones=2', 6],
  ['mode=kalah stones=3', 2],
])('%s is worth %i to the starter', async (set, value) => {
  const settings = settingsOf(set);
  const table = await mancalaSolver.table(settings).value.build({ pool: inlinePool, progress: () => {} });
  expect(mancalaSolver.report(settings, table).json.value).toBe(value);
});

test.each([
  ['mode=arcade', 'luck'],
  ['opening=balanced', 'exact draws'],
  ['opening=random', 'no one start'],
  ['stones=6', 'Set stones to 5 or fewer'],
  ['mode=kalah', 'Set stones to 3 or fewer'],
])('%s is refused with the reason', (set, reason) => {
  expect(mancalaSolver.table(settingsOf(set)).reason).toContain(reason);
});
