import { Match, playOut, sum } from '@parlor/core';
import { risk } from '@parlor/core/risk';
import { gridMap, withOneWay } from '@parlor/core/risk/testing';
import { anyBots, setupFor } from '@parlor/core/testing';
import { expect, test } from 'vitest';
import { examine, reviewOf } from '../../review/index.ts';
import { coachSuite, scratchStore } from '../../testing/index.ts';
import { create } from '../testing/index.ts';
import { riskCoach } from './coach.ts';

const board = gridMap(4, 3);
coachSuite(risk, riskCoach, scratchStore(), [
  { board, maxTurns: 12 },
  { board, maxTurns: 4, seats: 3, games: 1, luckGames: 20 },
  { board, maxTurns: 12, seats: 4, set: ['cards=fixed', 'wilds=2', 'fortify=connected', 'move-in=dice'] },
  { board, maxTurns: 6, seats: 6, set: ['cards=none'] },
  { board, maxTurns: 4, seats: 3, cheaters: [1] },
  { board, maxTurns: 5, seats: 3, set: ['goal=share', 'deal=claim'] },
  { board, maxTurns: 5, seats: 3, set: ['goal=capitals', 'armies=spread'] },
  {
    board: withOneWay(board, 'A1>B1', 'B2>A2', 'C3>C2'),
    maxTurns: 5,
    seats: 4,
    set: ['goal=missions', 'deal=claim', 'one-way=kept', 'fortify=connected'],
  },
]);

test('the best option is the same whatever else is asked about', () => {
  const match = new Match(risk, setupFor(risk, { seats: 3, maxTurns: 2, set: ['armies=spread'] }));
  const bots = anyBots(match);
  for (let seat = match.actor; seat !== undefined; seat = match.actor) {
    const situation = { terms: match.terms, seat, view: match.view(seat) };
    const action = bots[seat].decide(situation.view, match.luckOf(seat));
    const [hint, check] = [undefined, action].map((also) => riskCoach.advise(situation, {}, also).options[0]);
    expect(check).toEqual(hint);
    match.play(action);
  }
});

test("a review has one verdict a move, and master's cost far less than easy's", () => {
  const setup = setupFor(risk, { seats: 3, maxTurns: 3 });
  const match = new Match(risk, setup);
  playOut(
    match,
    ['master', 'easy', 'hard'].map((name, seat) => create(name, match.terms, seat)),
  );
  const steps = examine(riskCoach, new Match(risk, setup), match.steps, {});
  const { decisions, accounts } = reviewOf(riskCoach.scale, riskCoach.opening(match.terms, {}), steps);
  // The opening and three turns.
  expect(decisions.filter(({ seat }) => seat === 1)).toHaveLength(4);
  expect(accounts[0].mistakes).toBeLessThan(accounts[1].mistakes / 4);
  expect(sum(accounts.map(({ luck }) => luck))).toBeCloseTo(0, 5);
});
