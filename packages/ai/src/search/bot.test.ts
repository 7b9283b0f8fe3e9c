import { Match, pick, playOut, Purpose, range, Stream, sum, termsOf } from '@parlor/core';
import { quickSetup, setupFor } from '@parlor/core/testing';
import { expect, test } from 'vitest';
import { pig, smallGame } from '../testing/small-games.ts';
import { searchBot } from './index.ts';
import { CONTESTS, sharesAgainstRandom } from '../testing/contests.ts';

function decide(game, view, seed = 1, seats = 2) {
  const bot = searchBot(game).create(termsOf(setupFor(game, { seats })), 0, {});
  return bot.decide(view, new Stream(seed, Purpose.decision));
}

function play(game, kinds, seed = 1) {
  const match = new Match(game, setupFor(game, { seats: kinds.length, seed }));
  const bots = kinds.map((kind, seat) => kind.create(match.terms, seat, {}));
  return playOut(match, bots);
}

test.each(['mancala', 'yatzy', 'pig'])('it beats random at %s', (name) => {
  expect(sharesAgainstRandom(CONTESTS[name], 1)).toEqual([1]);
});

test.each(['risk', 'farkle', 'mia'])('a seeded game of %s is legal, and repeats', (name) => {
  const { game, bots } = CONTESTS[name];
  const set = { farkle: ['target=1000'], mia: ['points=1'] }[name];
  const stepsOf = () => {
    const match = new Match(game, { ...quickSetup(game, set), maxTurns: name === 'risk' ? 1 : null });
    const kinds = ['search', 'random'].map((wanted) => bots.find((kind) => kind.name === wanted));
    playOut(
      match,
      kinds.map((kind, seat) => kind.create(match.terms, seat, {})),
    );
    expect(match.forfeits).toEqual([]);
    return match.steps;
  };
  expect(stepsOf()).toEqual(stepsOf());
});

test.each([
  [[0, 0], 8, 'roll'],
  [[0, 0], 35, 'hold'],
  [[20, 20, 20], 8, 'roll'],
  [[20, 20, 20], 35, 'hold'],
])('in Pig at %j with %i held, it chooses to %s', (scores, held, action) => {
  expect(decide(pig, { scores, seat: 0, held }, 1, scores.length)).toBe(action);
});

test('it looks ahead where scores mean nothing before the end', () => {
  const nim = smallGame({
    actor: ({ sticks, seat }) => (sticks === 0 ? undefined : seat),
    actions: ({ sticks }) => [1, 2, 3].filter((count) => count <= sticks),
    apply: ({ sticks, seat }, count) => ({ sticks: sticks - count, seat: 1 - seat }),
    scores: ({ seat }) => [seat, 1 - seat],
  });
  for (const sticks of [9, 10, 11, 13]) expect(decide(nim, { sticks, seat: 0 })).toBe(sticks % 4);
});

test('alone, it gives up points now for more later', () => {
  const orchard = smallGame({
    setup: () => ({ day: 0, trees: 1, apples: 0 }),
    actor: ({ day }) => (day < 7 ? 0 : undefined),
    actions: () => ['pick', 'plant'],
    apply: ({ day, trees, apples }, action) =>
      action === 'pick'
        ? { day: day + 1, trees, apples: apples + trees }
        : { day: day + 1, trees: trees + 1, apples },
    scores: ({ apples }) => [apples],
  });
  expect(play(orchard, [searchBot(orchard)]).scores).toEqual([16]);
});

test('it takes a win that it could put off for ever', () => {
  const game = smallGame({
    actor: ({ won }) => (won ? undefined : 0),
    actions: () => ['wait', 'win'],
    apply: (_, action) => ({ won: action === 'win' }),
    scores: ({ won }) => [Number(won), 0],
  });
  for (const seed of range(5)) expect(decide(game, { won: false }, seed)).toBe('win');
});

test.each([2, 1000, 20_000])('its work is bounded in an endless game with %i choices', (width) => {
  const actions = range(width);
  let applied = 0;
  const endless = smallGame({
    actor: (step) => step % 2,
    actions: () => actions,
    apply: (step) => (applied++, step + 1),
    scores: () => [0, 0],
  });
  expect(decide(endless, 0)).toBeLessThan(width);
  expect(applied).toBeLessThan(100_000);
});

test('it chooses an amount from a range', () => {
  const game = {
    ...smallGame({
      actor: (bid) => (bid === null ? 0 : undefined),
      apply: (_, bid) => bid,
      scores: (bid) => [bid * (1000 - bid)],
    }),
    choices: () => [{ action: 1000, range: [0, 1000] }],
    withAmount: (_, amount) => amount,
  };
  expect(decide(game, null, 1, 1)).toBe(500);
});

test('a game without a sample is refused', () => {
  expect(() => searchBot({ ...pig, sample: undefined })).toThrow('"sample"');
});

/** The share of games in which it names a die that was thrown at the start, or is thrown after its guess. */
function shareGuessed({ thrown, shown }, games) {
  const FACES = [1, 2, 3, 4, 5, 6];
  const game = smallGame({
    setup: (_, chance) => ({ die: thrown ? pick(FACES, chance.deal) : null, guess: null }),
    actor: ({ guess }) => (guess === null ? 0 : undefined),
    actions: () => FACES,
    apply: ({ die }, guess, chance) => ({ die: die ?? pick(FACES, chance.deal), guess }),
    scores: ({ die, guess }) => [Number(guess !== null && die === guess)],
    view: (state) => (shown ? state : { ...state, die: null }),
    sample: ({ die, guess }, _, random) => ({ die: thrown ? (die ?? pick(FACES, random)) : null, guess }),
  });
  const bot = searchBot(game, () => ({ playouts: 60 }));
  return sum(range(games).map((seed) => play(game, [bot], seed + 1).scores[0])) / games;
}

test('it names a die that it sees, and does no better than chance at a hidden or a future one', () => {
  const games = 900;
  const threeErrors = 3 * Math.sqrt(5 / 36 / games);
  expect(shareGuessed({ thrown: true, shown: true }, 50)).toBe(1);
  expect(Math.abs(shareGuessed({ thrown: true, shown: false }, games) - 1 / 6)).toBeLessThan(threeErrors);
  expect(Math.abs(shareGuessed({ thrown: false, shown: false }, games) - 1 / 6)).toBeLessThan(threeErrors);
});
