import { Match, playOut, Purpose, range, Stream, termsOf } from '@parlor/core';
import { farkle, scoringOf } from '@parlor/core/farkle';
import { setupFor } from '@parlor/core/testing';
import { describe, expect, test } from 'vitest';
import { farkleBots } from './index.ts';
import { turnValuesOf } from './turn-values.ts';

const simpleBots = farkleBots.filter(({ name, tables }) => tables === undefined && name !== 'search');
const NAMES = simpleBots.map(({ name }) => name);
const dice = (faces) => [...faces].map(Number);

/** The bot's move, such as "15 bank". */
function moveOf(name, roll, changes = {}, set = [], seed = 1) {
  const match = new Match(farkle, setupFor(farkle, { set }));
  const view = { ...match.view(0), mover: 0, roll: dice(roll), ...changes };
  const bot = simpleBots[NAMES.indexOf(name)].create(match.terms, 0);
  const { keep, then } = bot.decide(view, new Stream(seed, Purpose.decision));
  return `${keep.join('')} ${then}`;
}

test.each([
  ['easy', '152346', {}, [], '15 bank'],
  ['easy', '152346', {}, ['minimum=350'], '15 roll'],
  ['cautious', '11234', { turnTotal: 50 }, [], '11 bank'],
  ['cautious', '112346', {}, [], '11 roll'],
  ['cautious', '112346', { scores: [2000, 0] }, [], '11 bank'],
  ['aggressive', '115346', {}, [], '1 roll'],
  ['aggressive', '15', { turnTotal: 900 }, [], '15 roll'],
  ['aggressive', '153', { turnTotal: 350 }, [], '15 bank'],
  ['aggressive', '153', { turnTotal: 350, scores: [0, 2000] }, [], '1 roll'],
  ['greedy', '113344', {}, [], '1 roll'],
  ['greedy', '1234', { turnTotal: 250 }, [], '1 roll'],
  ['greedy', '1234', { turnTotal: 250, scores: [2000, 0], farkles: [2, 0] }, ['three-farkles=on'], '1 bank'],
  ['greedy', '122346', { turn: 1000, mover: 1, scores: [500, 450] }, [], '1 bank'],
])('%s with %s, %j and %j plays %s', (name, roll, changes, set, move) => {
  expect(moveOf(name, roll, changes, set)).toBe(move);
});

test.each(NAMES.filter((name) => name !== 'random'))('%s banks a win', (name) => {
  expect(moveOf(name, '152346', { scores: [4850, 0] })).toBe('15 bank');
  expect(moveOf(name, '152346', { scores: [4900, 5000], finalRoundBy: 1 }, ['final-round=on'])).toBe(
    '15 bank',
  );
});

test.each(NAMES)('%s banks no losing score in the final round, nor an equal one', (name) => {
  const position = { scores: [900, 5000], turnTotal: 4000, finalRoundBy: 1 };
  for (const seed of range(20)) expect(moveOf(name, '12', position, ['final-round=on'], seed)).toBe('1 roll');
});

test('random makes every legal move', () => {
  const moves = new Set(range(60).map((seed) => moveOf('random', '153', {}, [], seed)));
  expect([...moves].sort()).toEqual(['1 bank', '1 roll', '15 bank', '15 roll', '5 bank', '5 roll']);
});

test.each([
  [[]],
  [['combos=all', 'minimum=1000', 'three-farkles=on', 'final-round=on']],
  [['opening=1000', 'minimum=200', 'three-farkles=on', 'final-round=on', 'three-pairs=50']],
])('with %j no bot makes an illegal move', (set) => {
  for (const seed of range(20)) {
    const match = new Match(farkle, setupFor(farkle, { set, seats: NAMES, seed }));
    playOut(
      match,
      simpleBots.map((kind, seat) => kind.create(match.terms, seat)),
    );
    expect(match.view('public').forfeited).toEqual([]);
  }
});

describe('greedy', () => {
  /** The exact mean points and farkle rate of a turn, found by following the bot's own moves. */
  function turnOf(set) {
    const setup = setupFor(farkle, { set });
    // A target out of reach, so that no turn is cut short to bank a win.
    const terms = termsOf({ ...setup, settings: { ...setup.settings, target: 1e9 } });
    const bot = simpleBots[NAMES.indexOf('greedy')].create(terms, 0);
    const scoring = scoringOf(terms.settings);
    const view = new Match(farkle, setup).view(0);
    const known = new Map();
    function throwing(turnTotal, count) {
      if (known.has(turnTotal + count)) return known.get(turnTotal + count);
      const mean = { points: 0, farkles: 0 };
      for (const { dice: roll, ways, keeps } of scoring.throwsOf(count)) {
        let end = { points: 0, farkles: 1 };
        if (keeps.length > 0) {
          const { keep, then } = bot.decide({ ...view, roll, turnTotal }, undefined);
          const { points, diceLeft } = scoring.keepOf(roll, keep);
          end =
            then === 'bank'
              ? { points: turnTotal + points, farkles: 0 }
              : throwing(turnTotal + points, diceLeft);
        }
        mean.points += (end.points * ways) / 6 ** count;
        mean.farkles += (end.farkles * ways) / 6 ** count;
      }
      known.set(turnTotal + count, mean);
      return mean;
    }
    return { ...throwing(0, 6), values: turnValuesOf(terms.settings) };
  }

  test('makes 446.57144 a turn under the basic rules, as the reference has it', () => {
    const { points, farkles } = turnOf([]);
    expect(points).toBeCloseTo(446.57144034, 7);
    expect(farkles).toBeCloseTo(0.20596394, 7);
  });

  test('banks from the totals of the reference', () => {
    const values = turnValuesOf(farkle.settings.defaults);
    const totals = range(300).map((step) => 50 * step);
    const banksFrom = range(6).map((left) =>
      totals.find((total) => total >= values.ofThrowing(total, left + 1)),
    );
    expect(banksFrom).toEqual([250, 250, 400, 1000, 2900, 10050]);
  });

  test('plays a first turn for the opening as it would for such a minimum', () => {
    expect(turnOf(['opening=650']).points).toBe(turnOf(['minimum=650']).points);
  });

  test('makes what its table promises under other settings', () => {
    const { points, values } = turnOf(['combos=all', 'minimum=750']);
    expect(points).toBeCloseTo(values.ofThrowing(0, 6), 7);
  });
});
