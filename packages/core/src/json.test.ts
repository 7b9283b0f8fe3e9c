import { expect, test } from 'vitest';
import { parseJson, printableJson } from './json.ts';

const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

test('JSON may be nested 64 deep, and no deeper', () => {
  expect(parseJson(nested(64)).ok).toBe(true);
  expect(parseJson(nested(65)).reason).toBe('It is nested deeper than the limit of 64 levels.');
});

test('brackets in a string are no nesting, even after an escaped quote or backslash', () => {
  const value = ['\\', `"${'['.repeat(99)}`];
  expect(parseJson(JSON.stringify(value)).value).toEqual(value);
});

test('too many values are refused before they are built', () => {
  expect(parseJson(`[${'{},'.repeat(3_000_000)}`).reason).toMatch(
    /^It holds more than the limit of \d+ values/,
  );
});

test('a reader may allow fewer values', () => {
  expect(parseJson('[1,2,3]', 3).value).toEqual([1, 2, 3]);
  expect(parseJson('[1,2,3,4]', 3).reason).toBe('It holds more than the limit of 3 values.');
});

test('printable JSON keeps its value and its letters', () => {
  const json = printableJson(JSON.stringify('é🎲\x1b\x7f\x9b\u202e\u2028'));
  expect(json).toBe('"é🎲\\u001b\\u007f\\u009b\\u202e\\u2028"');
});
