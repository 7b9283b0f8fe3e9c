import { Match, playOut, Purpose, range, Stream } from '@parlor/core';
import { mia, VALUES } from '@parlor/core/mia';
import { setupFor } from '@parlor/core/testing';
import { expect, test } from 'vitest';
import { miaBots } from './index.ts';

const random = new Stream(1, Purpose.decision);
function decide(name, phase, standing, roll = null) {
  const bot = miaBots.find((kind) => kind.name === name).create();
  return bot.decide({ phase, standing, roll }, random);
}

test.each([
  ['honest', []],
  ['sceptic', VALUES.slice(VALUES.indexOf('62'), -1)],
  ['bluffer', VALUES.slice(VALUES.indexOf('61'), -1)],
])('%s checks %j, and looks at its own roll', (name, checked) => {
  const standings = [null, ...VALUES.slice(0, -1)];
  expect(standings.filter((standing) => decide(name, 'check-or-roll', standing).check)).toEqual(checked);
  expect(decide(name, 'look-or-announce', '43')).toEqual({ look: true });
});

test.each([
  ['honest', '31', null, '31'],
  ['honest', '64', '52', '64'],
  ['honest', '52', '52', '53'],
  ['honest', '41', '65', '11'],
  ['honest', '41', '66', '21'],
  ['sceptic', '33', '52', '33'],
  ['sceptic', '31', '54', '61'],
  ['bluffer', '31', null, '41'],
  ['bluffer', '64', '52', '11'],
  ['bluffer', '32', '53', '61'],
  ['bluffer', '55', '43', '66'],
  ['bluffer', '66', null, '66'],
  ['bluffer', '21', '43', '21'],
  ['bluffer', '43', '66', '21'],
])('%s with %s against %s announces %s', (name, roll, standing, value) => {
  expect(decide(name, 'announce', standing, roll)).toEqual({ announce: value });
});

test('random checks and looks half the time, and announces every higher value and no other', () => {
  const many = (phase) => range(2000).map(() => decide('random', phase, '65'));
  expect(many('check-or-roll').filter(({ check }) => check).length / 2000).toBeCloseTo(0.5, 1);
  expect(many('look-or-announce').filter(({ look }) => look).length / 2000).toBeCloseTo(0.5, 1);
  expect(new Set(many('announce').map(({ announce }) => announce))).toEqual(new Set(VALUES.slice(14)));
});

test.each([
  [2, 500],
  [4, 500],
  [12, 500],
  [64, 500],
  [7, 30, true],
])('at a table of %i no bot makes a fault or announces too low', (seats, rounds, withSearch) => {
  const match = new Match(mia, setupFor(mia, { seats, set: [`rounds=${rounds}`] }));
  const reasons = new Set();
  match.listen(() => match.latestEvents('public').forEach(({ reason }) => reason && reasons.add(reason)));
  const kinds = miaBots.filter(({ name }) => withSearch || name !== 'search');
  const bots = range(seats).map((seat) => kinds[seat % kinds.length].create(match.terms, seat));
  expect(playOut(match, bots).turns).toBe(rounds);
  expect(reasons).toContain('caught-lying');
  expect(reasons).not.toContain('forfeit');
  expect(reasons).not.toContain('too-low');
});
