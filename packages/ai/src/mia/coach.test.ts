import { Match, range, sum } from '@parlor/core';
import { announce, CHECK, LOOK, mia, ROLL } from '@parlor/core/mia';
import { setupFor } from '@parlor/core/testing';
import { expect, test } from 'vitest';
import { examine, reviewOf } from '../review/index.ts';
import { coachSuite, scratchStore } from '../testing/index.ts';
import { randomBot } from './bots.ts';
import { miaCoach } from './coach.ts';
import { equilibrium } from './equilibrium.ts';
import { played } from './testing/duel.ts';

coachSuite(mia, miaCoach, scratchStore(), [
  { seats: 2 },
  { seats: 4, set: ['points=3'] },
  { seats: 12, set: ['rounds=20'] },
  { seats: 64, set: ['points=1'], games: 1 },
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
  expect(loser.start + loser.luck + loser.gifts - loser.mistakes).toBeCloseTo(scores[1] - scores[0], 6);
  expect(winner.gifts).toBeCloseTo(loser.mistakes, 6);
  expect(Math.abs(loser.luck)).toBeLessThan(loser.mistakes / 3);
});

test('the leads add up to nothing while players drop out', () => {
  const match = new Match(mia, setupFor(mia, { seats: 5, set: ['points=2'] }));
  const bot = equilibrium.create();
  while (match.actor !== undefined) {
    expect(sum(miaCoach.standing(match.terms, match.view('host'), {}).values)).toBeCloseTo(0, 9);
    match.play(bot.decide(match.view(match.actor), match.luckOf(match.actor)));
  }
  expect(reviewed(match).accounts.map(({ mistakes }) => mistakes)).toEqual(range(5).map(() => 0));
});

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
