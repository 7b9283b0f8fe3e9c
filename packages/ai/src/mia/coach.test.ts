import { Match, range, sum } from '@parlor/core';
import { announce, CHECK, LOOK, mia, ROLL } from '@parlor/core/mia';
import { setupFor } from '@parlor/core/testing';
import { expect, test } from 'vitest';
import { examine, reviewOf } from '../review/index.ts';
import { coachSuite, scratchStore } from '../testing/index.ts';
import { randomBot } from './bots.ts';
import { miaCoach } from './coach.ts';
import { equilibrium } from './equilibrium.ts';
import { solutionFor } from './solution.ts';
import { played } from './testing/duel.ts';

coachSuite(mia, miaCoach, scratchStore(), [
  { seats: 2, luckGames: 40 },
  { seats: 4, set: ['points=3'], luckGames: 40 },
  { seats: 12, set: ['rounds=20'] },
  { seats: 64, set: ['points=1'], games: 1 },
  { seats: 2, set: ['order=fixed'] },
  { seats: 4, set: ['order=fixed', 'points=2'] },
  { seats: 3, set: ['order=fixed', 'rounds=15'] },
]);

function reviewed({ setup, steps, terms }) {
  const examined = examine(miaCoach, new Match(mia, setup), steps, {});
  return reviewOf(miaCoach.scale, miaCoach.opening(terms, {}), examined);
}

function adviceAfter(actions, alsoValue) {
  const match = new Match(mia, setupFor(mia, { seats: 2 }));
  for (const action of actions) expect(match.play(action)).toBeUndefined();
  const { terms, actor: seat } = match;
  return miaCoach.advise({ terms, seat, view: match.view(seat) }, {}, alsoValue);
}

test.each([2, 3, 6])('at a table of %i, equilibrium makes no mistake, and its luck evens out', (seats) => {
  const rounds = 500;
  const review = reviewed(played(Array(seats).fill(equilibrium), rounds));
  expect(review.exact).toBe(seats === 2);
  for (const { mistakes, luck } of review.accounts) {
    expect(mistakes).toBe(0);
    expect(Math.abs(luck)).toBeLessThan(3 * Math.sqrt(rounds));
  }
});

test('what random loses to equilibrium is put down to its mistakes, and the result is the margin', () => {
  const match = played([equilibrium, randomBot], 2000);
  const [winner, loser] = reviewed(match).accounts;
  const { scores } = match.outcome;
  expect(loser.start + loser.luck + loser.gifts - loser.mistakes + loser.unexplained).toBeCloseTo(
    scores[1] - scores[0],
    6,
  );
  expect(winner.gifts).toBeCloseTo(loser.mistakes, 6);
  expect(Math.abs(loser.luck)).toBeLessThan(loser.mistakes / 3);
});

/** The mean final lead of the first seat, by following each way that the rounds can go. */
function meanLead(points, starter, rounds) {
  if (rounds === 0 || (rounds === Infinity && points.includes(0))) return points[0] - points[1];
  const starterWins = (1 + solutionFor(2).stages[0].values[0]) / 2;
  const lostBy = (seat) => meanLead(points.with(seat, points[seat] - 1), seat, rounds - 1);
  return starterWins * lostBy(1 - starter) + (1 - starterWins) * lostBy(starter);
}

test.each([
  ['points=4', Infinity],
  ['rounds=7', 7],
])('in a fixed order with %s, the value for two is the mean final lead', (length, rounds) => {
  const match = new Match(mia, setupFor(mia, { seats: 2, set: ['order=fixed', length] }));
  const { terms } = match;
  const bot = equilibrium.create(terms);
  expect(miaCoach.opening(terms, {}).values[0]).toBeCloseTo(meanLead(match.view(0).points, 0, rounds), 12);
  for (let seat = match.actor; seat !== undefined; seat = match.actor) {
    const view = match.view(seat);
    if (view.phase === 'check-or-roll' && view.standing === null) {
      const lead = meanLead(view.points, seat, rounds + 1 - view.round);
      const { exact, options } = miaCoach.advise({ terms, seat, view }, {});
      expect(exact).toBe(true);
      expect(options[0].value).toBeCloseTo(seat === 0 ? lead : -lead, 12);
    }
    match.play(bot.decide(view, match.luckOf(seat)));
  }
});

test('in a fixed order, the starts that random is given for its mistakes are not taken for luck', () => {
  const [, loser] = reviewed(played([equilibrium, randomBot], 2000, 1, ['order=fixed'])).accounts;
  expect(Math.abs(loser.luck)).toBeLessThan(2 * Math.sqrt(2000));
});

test.each(['drawn', 'fixed'])(
  'in a %s order, the leads add up to nothing while players drop out',
  (order) => {
    const match = new Match(mia, setupFor(mia, { seats: 5, set: ['points=2', `order=${order}`] }));
    const bot = equilibrium.create(match.terms);
    while (match.actor !== undefined) {
      expect(sum(miaCoach.standing(match.terms, match.view('host'), {}).values)).toBeCloseTo(0, 9);
      match.play(bot.decide(match.view(match.actor), match.luckOf(match.actor)));
    }
    expect(reviewed(match).accounts.map(({ mistakes }) => mistakes)).toEqual(range(5).map(() => 0));
  },
);

test('one who forfeits while ahead ends behind', () => {
  const match = new Match(mia, setupFor(mia, { seats: 2, set: ['rounds=100'] }));
  const lead = () => match.view('host').points[0] - match.view('host').points[1];
  while (lead() < 3 || match.actor !== 0) {
    if (match.view('host').phase === 'check-or-roll') match.play(ROLL);
    else match.play(announce(match.actor === 0 ? '31' : '21'));
  }
  match.forfeit('left');
  expect(reviewed(match).accounts.map(({ result }) => result)).toEqual([-1, 1]);
});

test('an announcement that is too low is valued only when asked for', () => {
  const actions = [ROLL, LOOK, announce('66'), ROLL, LOOK];
  expect(adviceAfter(actions).options.map(({ label }) => label)).toEqual(['announce Mia']);
  expect(adviceAfter(actions, announce('54')).options.at(-1)).toMatchObject({
    value: -1,
    reason: 'it does not beat 66, so it costs a point at once',
  });
});

test('where a look costs something, both moves say why', () => {
  const match = new Match(mia, setupFor(mia, { seats: 3 }));
  match.play(ROLL);
  const { terms, actor: seat } = match;
  const { options } = miaCoach.advise({ terms, seat, view: match.view(seat) }, {});
  const look = options.find(({ action }) => action === LOOK);
  expect(look.value).toBeLessThan(options[0].value);
  expect(look.label).toBe('look, which all see, and so doubt your claim');
  expect(options[0].reason).toMatch(/so not checked; after a look/);
});

test('a blind claim is checked by the plain odds, and exactly', () => {
  const { exact, options } = adviceAfter([ROLL, announce('62')]);
  expect(exact).toBe(true);
  expect(options[0]).toMatchObject({ action: CHECK, probability: 1 });
  expect(options[0].value).toBeCloseTo(1 / 9, 12);
});

test('the worth of checking a claim that no sound player makes is only an estimate', () => {
  expect(adviceAfter([ROLL, LOOK, announce('41')])).toMatchObject({
    exact: false,
    options: [{ action: ROLL, probability: 1 }, { action: CHECK }],
  });
});
