import { describe, expect, test } from 'vitest';
import { givenDice, Match, range, termsOf } from '../index.ts';
import { gameSuite, setupFor } from '../testing/index.ts';
import { farkle } from './index.ts';
import { farkleProperties } from './testing/properties.ts';

gameSuite(farkle, farkleProperties, (index) => ({ maxTurns: index < 12 ? 60 : 4 }));

const dice = (faces) => [...faces.replaceAll(' ', '')].map(Number);
const NOTHING = '223346';
const A_ONE = '122346';

/** A position, to be played on with dice that are given. */
function position(roll, changes = {}, set = []) {
  const terms = termsOf(setupFor(farkle, { set, seats: changes.scores?.length ?? 2 }));
  const opening = farkle.setup(terms, givenDice(dice(A_ONE)));
  let state = { ...opening, view: { ...opening.view, roll: dice(roll), ...changes } };
  const step = (change) => {
    const events = [];
    state = change((event) => events.push(event));
    return { ...state.view, events };
  };
  const play =
    (then) =>
    (keep, thrown = '') => {
      const action = { keep: dice(keep), then };
      expect(farkle.check(state, action)).toBeUndefined();
      return step((emit) => farkle.apply(state, action, givenDice(dice(thrown)), emit));
    };
  return {
    roll: play('roll'),
    bank: play('bank'),
    forfeit: (thrown = '') => step((emit) => farkle.fault(state, givenDice(dice(thrown)), emit)),
    check: (keep, then = 'roll') => farkle.check(state, { keep: dice(keep), then }),
    outcome: () => farkle.outcome(state),
  };
}

describe('a turn', () => {
  test('two ones and then three fours bank 600', () => {
    const game = position('112456');
    expect(game.roll('11', '3444')).toMatchObject({ mover: 0, turnTotal: 200, setAside: [1, 1] });
    expect(game.bank('444', A_ONE)).toMatchObject({ mover: 1, turnTotal: 0, scores: [600, 0], setAside: [] });
  });

  test('dice of different throws make no combination', () => {
    const game = position('112346');
    game.roll('11', '1234');
    expect(game.bank('1', A_ONE).scores).toEqual([300, 0]);
  });

  test('with all six set aside, all six are thrown again', () => {
    const game = position('51', { setAside: dice('2221'), turnTotal: 300 });
    expect(game.roll('51', A_ONE)).toMatchObject({ turnTotal: 450, setAside: [], roll: dice(A_ONE) });
  });

  test('a farkle loses the turn, and the dice pass on until a throw scores', () => {
    const after = position('15', { turnTotal: 400 }).roll('1', `3 ${NOTHING} ${A_ONE}`);
    expect(after).toMatchObject({ turn: 2, mover: 0, turnTotal: 0, scores: [0, 0], farkles: [1, 1] });
    expect(after.events.filter(({ type }) => type === 'farkled').map(({ lost }) => lost)).toEqual([500, 0]);
  });

  test.each([
    ['', 'Set aside at least one die.'],
    ['2222', 'Every die set aside must score, so four twos cannot be kept.'],
    ['2223', 'Every die set aside must score, so a three cannot be kept.'],
    ['1', 'The throw does not have a one.'],
  ])('keeping "%s" of 222234 is refused', (keep, reason) => {
    expect(position('222234').check(keep)).toBe(reason);
  });

  test('the minimum holds on every turn, even one that would win', () => {
    const game = position('1523', { turnTotal: 200, scores: [4900, 0] }, ['minimum=350']);
    expect(game.check('1', 'bank')).toBe('A turn must reach 350 to be banked, and this one has 300.');
    expect(game.bank('15').ending).toBe('target');
  });
});

describe('the opening', () => {
  const OPENING = 'opening=500';

  test('a first bank must reach it, and later ones only the minimum', () => {
    const game = position('1523', { turnTotal: 350 }, [OPENING, 'minimum=150']);
    expect(game.check('1', 'bank')).toBe('A turn must reach 500 to open, and this one has 450.');
    expect(game.bank('15', `${NOTHING} 152346`)).toMatchObject({ mover: 0, opened: [true, false] });
    expect(game.check('1', 'bank')).toBe('A turn must reach 150 to be banked, and this one has 100.');
    expect(game.bank('15', A_ONE).scores).toEqual([650, 0]);
    expect(game.check('1', 'bank')).toMatch(/500 to open/);
  });

  test('a higher minimum holds for the first bank too', () => {
    const game = position('12', { turnTotal: 400 }, [OPENING, 'minimum=650']);
    expect(game.check('1', 'bank')).toBe('A turn must reach 650 to be banked, and this one has 500.');
  });

  test('a score that three farkles take back to 0 has still opened', () => {
    const before = { scores: [500, 0], farkles: [2, 0], opened: [true, false] };
    const game = position('12', before, [OPENING, 'three-farkles=on']);
    expect(game.roll('1', `2 ${NOTHING} ${A_ONE}`)).toMatchObject({ mover: 0, scores: [0, 0] });
    expect(game.bank('1', A_ONE).scores).toEqual([100, 0]);
  });

  test('it holds above the target, and in the final round', () => {
    const game = position('12', { turnTotal: 900 }, ['target=500', 'opening=1000', 'final-round=on']);
    expect(game.bank('1', '555234').finalRoundBy).toBe(0);
    expect(game.check('555', 'bank')).toMatch(/1000 to open/);
  });

  test('six alike win before it, unless they are given points', () => {
    const after = (worth) => position('12', {}, [OPENING, 'combos=all', `six-of-a-kind=${worth}`]);
    expect(after('win').roll('1', '2 222222').ending).toBe('six-of-a-kind');
    expect(after('3000').roll('1', '2 222222').ending).toBeNull();
  });
});

describe('three farkles', () => {
  test.each([
    ['on', 1500, 500, 0],
    ['on', 300, 0, 0],
    ['off', 1500, 1500, 3],
  ])('%s: %i becomes %i', (rule, before, after, count) => {
    const game = position('12', { scores: [before, 0], farkles: [2, 0] }, [`three-farkles=${rule}`]);
    expect(game.roll('1', `2 ${A_ONE}`)).toMatchObject({ scores: [after, 0], farkles: [count, 0] });
  });

  test('a bank restarts the count', () => {
    expect(position('12', { farkles: [2, 1] }).bank('1', A_ONE).farkles).toEqual([0, 1]);
  });
});

describe('the end', () => {
  test('the first to bank the target wins', () => {
    const game = position('12', { scores: [4900, 4950] });
    expect(game.bank('1').events.at(-1)).toEqual({ type: 'ended', ending: 'target', winner: 0 });
    expect(game.outcome()).toEqual({ places: [1, 2], scores: [5000, 4950], turns: 1, cutOff: false });
  });

  test.each([
    [4900, [2, 1, 2]],
    [4950, [1, 2, 2]],
  ])('in the final round, which outlasts the limit, %i and a one give places %j', (score, places) => {
    const game = position('12', { mover: 1, lastTurn: 1, scores: [score, 4900, 4900] }, ['final-round=on']);
    expect(game.bank('1', A_ONE)).toMatchObject({ finalRoundBy: 1, mover: 2 });
    expect(game.bank('1', A_ONE)).toMatchObject({ mover: 0, ending: null });
    game.bank('1');
    expect(game.outcome()).toMatchObject({ places, cutOff: false });
  });

  test.each(['combos=six-of-a-kind', 'six-of-a-kind=win'])(
    'with %s six alike win in the final round too',
    (rule) => {
      const game = position('12', { scores: [4900, 0] }, ['final-round=on', rule]);
      expect(game.bank('1', '222222').ending).toBe('six-of-a-kind');
      expect(game.outcome().places).toEqual([2, 1]);
      expect(position('12').bank('1', '222222').ending).toBeNull();
    },
  );

  test('after 1000 turns the highest score wins, and equal scores draw', () => {
    const game = position('12', { turn: 1000, mover: 2, scores: [300, 100, 200] });
    game.bank('1');
    expect(game.outcome()).toEqual({ places: [1, 3, 1], scores: [300, 100, 300], turns: 1000, cutOff: true });
  });

  test('alone, the turns count up and there is no final round', () => {
    const game = position('12', { scores: [4800] }, ['final-round=on']);
    expect(game.bank('1', A_ONE)).toMatchObject({ turn: 2, mover: 0 });
    expect(game.bank('1').events.map(({ type }) => type)).toEqual(['kept', 'banked', 'ended']);
  });

  test('the others play on after a forfeit, until one is left', () => {
    const game = position('12', { scores: [900, 0, 0] });
    expect(game.forfeit(A_ONE)).toMatchObject({ mover: 1, ending: null });
    expect(game.forfeit().ending).toBe('forfeit');
    expect(game.outcome().places).toEqual([2, 2, 1]);
  });
});

test('each face is as likely in first throws', () => {
  const setup = setupFor(farkle);
  const counts = range(6).map(() => 0);
  for (const seed of range(10_000))
    for (const face of new Match(farkle, { ...setup, seed }).latestEvents('public')[1].roll)
      counts[face - 1]++;
  // Four standard deviations.
  for (const count of counts) expect(Math.abs(count - 10_000)).toBeLessThan(365);
});
