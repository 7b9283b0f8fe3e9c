import { describe, expect, test } from 'vitest';
import { Match, range, SeededChance, sum, termsOf } from '../index.ts';
import { gameSuite, setupFor } from '../testing/index.ts';
import reference from './fixtures/reference.json';
import { announce, CHECK, LOOK, mia, ROLL, truthOrSmallestLie, valueOfDice } from './index.ts';
import { play } from './testing/play.ts';
import { miaProperties } from './testing/properties.ts';

gameSuite(mia, miaProperties);

describe('a penalty ends the round', () => {
  test.each([
    ['roll look 61 check', [5, 4], 'caught-lying', [5, 6, 6], '54'],
    ['roll look 61 check', [1, 6], 'checked-wrongly', [6, 5, 6], '61'],
    ['roll 61 check', [1, 1], 'checked-wrongly', [6, 5, 6], '11'],
    ['roll look 66 check', [2, 1], 'checked-wrongly', [6, 5, 6], '21'],
    ['roll 43 roll 52 check', [6, 6, 3, 1], 'caught-lying', [6, 5, 6], '31'],
    ['roll 43 roll 43', [3, 1, 6, 6], 'too-low', [6, 5, 6], undefined],
    ['roll 11 roll look 65', [3, 1, 6, 5], 'too-low', [6, 5, 6], undefined],
    ['roll 43 roll 21', [3, 1, 1, 2], 'mia', [5, 6, 5], '21'],
    ['roll look 21', [2, 2], 'false-mia', [5, 6, 6], '22'],
  ])('%s with %j: %s', (moves, dice, reason, points, shown) => {
    const { view, find } = play(moves, dice);
    expect(find('penalised').reason).toBe(reason);
    expect(find('shown')?.roll).toBe(shown);
    expect(find('round-ended')).toEqual({ type: 'round-ended', round: 1, points });
    expect(view).toMatchObject({ round: 2, points, announcements: [], standing: null });
  });

  test('the events tell all of it, in order', () => {
    expect(play('roll look 61 check', [4, 5], { seats: 2, set: ['points=1'] }).events).toEqual([
      { type: 'rolled', seat: 0, roll: '54' },
      { type: 'looked', seat: 0, roll: '54' },
      { type: 'announced', seat: 0, value: '61', looked: true },
      { type: 'checked', seat: 1, announcer: 0 },
      { type: 'shown', seat: 0, roll: '54', announced: '61' },
      { type: 'penalised', seats: [0], reason: 'caught-lying' },
      { type: 'dropped-out', seat: 0, round: 1, forfeited: false },
      { type: 'round-ended', round: 1, points: [0, 1] },
      { type: 'game-ended', winners: [1] },
    ]);
  });
});

describe('with a fixed order', () => {
  const FIXED = 'order=fixed';

  test.each([
    ['the liar', 'roll 43 roll 52 check', [6, 6, 3, 1], [6, 6, 6, 6], [1, 2, 3, 0]],
    ['he who checked wrongly', 'roll 43 roll 52 check', [6, 6, 5, 2], [6, 6, 6, 6], [2, 3, 0, 1]],
    ['he who announced too low', 'roll 43 roll 43', [3, 1, 6, 6], [6, 6, 6, 6], [1, 2, 3, 0]],
    ['he who lacked Mia', 'roll 21', [2, 2], [6, 6, 6, 6], [0, 1, 2, 3]],
    ['the next after a true Mia', 'roll 43 roll 21', [3, 1, 1, 2], [6, 6, 6, 6], [2, 3, 0, 1]],
    ['the next whom a true Mia left in', 'roll 43 roll 21', [3, 1, 1, 2], [6, 6, 1, 1], [0, 1]],
    ['the next after a loser who is out', 'roll 43 roll 52 check', [6, 6, 3, 1], [6, 1, 6, 6], [2, 3, 0]],
    ['the next after a fault', 'roll 43 fault', [3, 1], [6, 6, 6, 6], [2, 3, 0]],
  ])('%s starts', (_, moves, dice, points, order) => {
    expect(play(moves, dice, { seats: 4, set: [FIXED], points }).view).toMatchObject({ round: 2, order });
  });

  test('the first seat starts, and after a resignation out of turn the next one', () => {
    const match = new Match(mia, setupFor(mia, { seats: 4, set: [FIXED, 'rounds=5'] }));
    expect(match.view('public').order).toEqual([0, 1, 2, 3]);
    match.resign(2);
    expect(match.view('public')).toMatchObject({ round: 2, order: [3, 0, 1] });
  });
});

test('the cup goes round the table, and all see who looked', () => {
  expect(play('roll look 31 roll 32', [1, 3, 1, 3], { seats: 2 }).view).toMatchObject({
    actor: 0,
    standing: '32',
    announcements: [
      { seat: 0, value: '31', looked: true },
      { seat: 1, value: '32', looked: false },
    ],
  });
});

test.each([
  ['roll', [null, null, null, '54']],
  ['roll look', ['54', null, null, '54']],
  ['roll look 61', ['54', null, null, '54']],
  ['roll 61', [null, null, null, '54']],
  ['roll look 61 roll', [null, null, null, '33']],
  ['roll look 61 roll look', [null, '33', null, '33']],
])('after %s, seats 0 and 1, the public and the host see %j', (moves, seen) => {
  const { state } = play(moves, [5, 4, 3, 3]);
  expect([0, 1, 'public', 'host'].map((viewer) => mia.view(state, viewer).roll)).toEqual(seen);
});

test.each([
  ['', CHECK, 'nothing to check'],
  ['', LOOK, 'roll first'],
  ['roll 31', announce('32'), 'Roll before'],
  ['roll', ROLL, 'rolled already'],
  ['roll look', LOOK, 'looked already'],
  ['roll 31 roll', CHECK, 'too late to check'],
])('after "%s", %j is refused', (moves, action, reason) => {
  expect(mia.check(play(moves, [1, 3, 1, 3]).state, action)).toContain(reason);
});

test.each([{ announce: '16' }, { announce: 61 }, { check: false }, { roll: true, look: true }, {}])(
  '%j is no action, and the message says what is',
  (action) => expect(mia.action.safeParse(action).error.issues[0].message).toMatch(/higher face first/),
);

describe('scores', () => {
  test('a player at 0 is out; those who last longer rank higher, and one Mia makes a tie', () => {
    const { state } = play('roll 66 check roll 21', [3, 1, 2, 1], { seats: 4, points: [1, 2, 1, 1] });
    expect(mia.outcome(state)).toEqual({
      places: [4, 1, 2, 2],
      scores: [0, 2, 0, 0],
      turns: 2,
      cutOff: false,
    });
  });

  test('with a number of rounds nobody drops out, and equal scores draw', () => {
    const { state, find } = play('roll 21 roll 21', [3, 1, 3, 1], { set: ['rounds=2', 'points=1'] });
    expect(mia.outcome(state)).toMatchObject({ places: [3, 1, 1], scores: [-2, 0, 0], turns: 2 });
    expect(find('game-ended').winners).toEqual([1, 2]);
  });

  test('after a forfeit the others start a new round, and the roll stays unseen', () => {
    const { view, find } = play('roll 61 fault', [3, 1]);
    expect(view).toMatchObject({ round: 2, order: [0, 2], points: [6, 0, 6] });
    expect(find('shown')).toBeUndefined();
  });
});

test('each round has an order of its own, and each order is as likely', () => {
  const match = new Match(mia, setupFor(mia, { seats: 3, set: ['rounds=6000'] }));
  const counts = {};
  while (match.actor !== undefined) {
    const order = match.view('public').order.join('');
    counts[order] = (counts[order] ?? 0) + 1;
    [ROLL, announce('21')].forEach((action) => match.play(action));
  }
  expect(Object.keys(counts)).toHaveLength(6);
  for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(120);
});

test('the state of a long match grows only by the digits of its counts', () => {
  const chance = new SeededChance(1);
  let state = mia.setup(termsOf(setupFor(mia, { set: ['rounds=1000000'] })), chance);
  const size = JSON.stringify(state).length;
  while (state.round.number < 20_000) {
    for (const action of [ROLL, announce('61'), CHECK]) state = mia.apply(state, action, chance);
  }
  expect(JSON.stringify(state).length).toBeLessThan(size + 30);
});

describe('one round among 64', () => {
  const open = () => new Match(mia, setupFor(mia, { seats: 64, set: ['rounds=1'] }));

  test.each([[[]], [[ROLL]], [[ROLL, LOOK]], [[ROLL, announce('43')]]])(
    'a fault after %j penalises just that seat',
    (actions) => {
      const match = open();
      expect(new Set(match.latestEvents('public')[0].order).size).toBe(64);
      match.listen(() => {});
      actions.forEach((action) => match.play(action));
      const { actor } = match;
      match.forfeit('No answer');
      expect(match.latestEvents('public')[0]).toEqual({
        type: 'penalised',
        seats: [actor],
        reason: 'forfeit',
      });
      expect(match.outcome.scores).toEqual(range(64).map((seat) => (seat === actor ? -1 : 0)));
    },
  );

  test('Mia penalises the other 63', () => {
    const { state } = play('roll 21', [2, 1], { seats: 64, set: ['rounds=1'] });
    expect(sum(mia.outcome(state).scores)).toBe(-63);
  });
});

// From 52 up a check is always right, so the value of the round comes straight out of the 36 rolls.
test.each(Object.entries(reference.rollerValueAgainst))(
  'rolling against %s is worth %f',
  (standing, value) => {
    const results = range(36).map((index) => {
      const dice = [(index % 6) + 1, Math.floor(index / 6) + 1];
      const said = truthOrSmallestLie(valueOfDice(...dice), standing);
      const moves = `roll ${standing} roll look ${said} ${said === '21' ? '' : 'check'}`;
      const [other, roller] = play(moves, [1, 3, ...dice], { seats: 2, set: ['rounds=1'] }).view.points;
      return roller - other;
    });
    expect(sum(results) / 36).toBeCloseTo(value, 12);
  },
);
