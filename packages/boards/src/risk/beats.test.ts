import { risk } from '@parlor/core/risk';
import { expect, test } from 'vitest';
import { riskTraits } from './beats.ts';

test('the set-up form says that a game for two favours the first seat', () => {
  expect(riskTraits.advice(risk.settings.defaults, ['you', 'hard'])).toContain('moves first');
  expect(riskTraits.advice(risk.settings.defaults, ['you', 'hard', 'easy'])).toBeUndefined();
});
