import { sum } from '@parlor/core';
import { mia, VALUES } from '@parlor/core/mia';
import { expect, test } from 'vitest';
import { miaAdviser } from './adviser.ts';

const read = (position) => miaAdviser.read(position, mia.settings.defaults);
const advice = (position) => read(position).value({});

test('checking depends on the last two announcements, and on no earlier one', () => {
  const checking = (...announcements) =>
    advice({ announcements }).options.find(({ action }) => action.check).probability;
  expect(checking('61')).toBeCloseTo(0.3, 12);
  expect(checking('54', '61')).toBe(1);
  expect(advice({ announcements: ['31', '43', '54', '61'] })).toEqual(
    advice({ announcements: ['54', '61'] }),
  );
});

test.each([2, 5])('with %i seats, only best moves are ever played, and each reason is short', (seats) => {
  const standings = [[], ...VALUES.slice(0, -1).flatMap((value) => [[value], [{ value, looked: false }]])];
  const positions = standings.flatMap((announcements) =>
    [null, ...VALUES].map((roll) => ({ announcements, roll, seats })),
  );
  for (const { options } of positions.map(advice)) {
    expect(sum(options.map(({ probability }) => probability))).toBeCloseTo(1, 12);
    expect(sum(options.map(({ probability, value }) => probability * value))).toBeCloseTo(
      options[0].value,
      9,
    );
    expect(options[0].probability).toBeGreaterThan(0);
    expect(Math.max(...options.map(({ reason }) => reason.length))).toBeLessThanOrEqual(66);
  }
});

test.each([
  [['43', '61'], { roll: '21' }],
  [['34,16'], { roll: 'Mia' }],
  [['4-3;', '1/6'], { roll: ' 1 2 ' }],
  [['43 61'], { roll: 'MÄXCHEN', seats: '2' }],
])('%j with %j is 43, 61 and a roll of Mia', (words, flags) => {
  const { options } = advice(miaAdviser.fromWords(words, flags).value);
  expect(options).toEqual(advice({ announcements: [43, 61], roll: 21, note: 'ignored' }).options);
  expect(options[0]).toMatchObject({ action: { announce: '21' }, value: 1, probability: 1 });
});

test('"blind" marks the announcement before it', () => {
  expect(advice(miaAdviser.fromWords(['43', '62', 'Blind'], {}).value).options[0].reason).toMatch(
    '56% of blind rolls are below 62',
  );
  expect(miaAdviser.fromWords(['blind', '62'], {}).reason).toMatch('Put "blind" after');
});

test.each([
  [null, 'A position of Mia is an object'],
  [{ roll: '43' }, 'Give "announcements" as a list'],
  [{ announcements: [true] }, 'Give each announcement like "61"'],
  [{ announcements: ['71'] }, '"71" is not a value of two dice'],
  [{ announcements: ['61', '54'] }, '54 does not beat 61'],
  [{ announcements: ['61', '16'] }, '61 does not beat 61'],
  [{ announcements: ['61', '21'] }, 'Mia is shown at once'],
  [{ announcements: [], roll: '6' }, '"6" is not a value of two dice'],
  [{ announcements: [], roll: true }, 'Give "roll" as two dice'],
  [{ announcements: [], seats: 65 }, 'from 2 to 64'],
  [{ announcements: [], seats: NaN }, 'from 2 to 64'],
])('%j is refused', (position, reason) => {
  expect(read(position).reason).toMatch(reason);
});
