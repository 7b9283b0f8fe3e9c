import { expect, test } from 'vitest';
import { recordName } from './game-output.ts';

test.each([
  [null, 'game-007.json'],
  ['Île de Ré#2', 'game-007-Ile-de-Re-2.json'],
  ['../<script>:', 'game-007-script.json'],
  ['中国', 'game-007.json'],
])('a record on %s has a plain name', (map, name) => {
  expect(recordName({ number: 7, map }, 120)).toBe(name);
});
