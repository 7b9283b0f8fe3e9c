import { Match, playOut, range, sum, winnerOf } from '@parlor/core';
import { farkle } from '@parlor/core/farkle';
import { anyBots, setupFor } from '@parlor/core/testing';
import { expect, test } from 'vitest';
import { coachSuite, scratchStore } from '../testing/index.ts';
import { greedy, master } from './bots.ts';
import { farkleCoach as coach } from './coach.ts';
import { plannerOf } from './planner.ts';

const store = scratchStore();
const solved = ({ outcome }) => [0, 1].map((seat) => Number(winnerOf(outcome) === seat));
const HOUSE_RULES = ['target=2000', 'combos=all', 'minimum=350', 'final-round=on'];
const CASES = [
  { solved },
  { set: HOUSE_RULES, solved, games: 6 },
  { set: [...HOUSE_RULES, 'three-farkles=on'], seats: 4 },
  { set: ['three-farkles=on'], seats: 1 },
  { seats: 3, maxTurns: 3 },
  { set: ['target=1500', 'opening=750', 'final-round=on', 'three-pairs=750'], solved, games: 6 },
  { set: ['target=1500', 'opening=500', 'final-round=on', 'three-farkles=on'], seats: 3 },
  { set: ['target=1500', 'opening=500', 'three-farkles=on'], seats: 1 },
  { set: HOUSE_RULES, maxTurns: 1, games: 6 },
];

coachSuite(farkle, coach, store, [...CASES, { seats: 3, set: ['target=1000'], games: 1, luckGames: 30 }]);

async function started(options) {
  const match = new Match(farkle, setupFor(farkle, options));
  return { match, terms: match.terms, tables: await store.load(coach.tables(match.terms.settings)) };
}

async function adviceAt(options, roll, changes) {
  const { match, terms, tables } = await started(options);
  const view = { ...match.view(0), mover: 0, roll: Array.from(roll, Number), ...changes };
  return coach.advise({ terms, seat: view.mover, view }, tables);
}

test.each(CASES)(
  "with %j the master plays the coach's first choice, and the chances add up",
  async (options) => {
    for (const seed of range(8)) {
      const { match, terms, tables } = await started({ ...options, seed });
      const [bot, others] = [master.create(terms, 0, tables), anyBots(match)];
      for (let seat = match.actor; seat !== undefined; seat = match.actor) {
        const view = match.view(seat);
        const { options } = coach.advise({ terms, seat, view }, tables);
        expect(options).toHaveLength(match.choices().length);
        expect(bot.decide(view)).toEqual(options[0].action);
        expect(Math.max(...options.map(({ reason }) => reason.length))).toBeLessThanOrEqual(62);
        if (seed % 2 === 1 && match.steps.length === 5) match.forfeit('Gone.');
        else match.play((seat === 0 ? bot : others[seat]).decide(view, match.luckOf(seat)));
        const { values } = coach.standing(terms, match.view('host'), tables);
        expect(Math.min(...values)).toBeGreaterThanOrEqual(0);
        if (values.length > 1) expect(sum(values)).toBeCloseTo(1, 9);
      }
    }
  },
);

test.each([
  [{}, true],
  [{ set: HOUSE_RULES }, true],
  [{ seats: 3 }, false],
  [{ seats: 1 }, false],
  [{ set: ['three-farkles=on'] }, false],
  [{ maxTurns: 10 }, false],
])('with %j exact is %s', async (options, exact) => {
  expect((await adviceAt(options, '123346', {})).exact).toBe(exact);
});

test.each([
  ['banks a win', {}, '152346', { scores: [4850, 0] }, 'keep 1 5 and bank', 'wins the game'],
  [
    'banks no tie in the final round',
    { set: HOUSE_RULES },
    '12',
    { scores: [900, 2000], turnTotal: 1000, finalRoundBy: 1 },
    'keep 1 and throw 1 die',
    '1 die will farkle 67% of the time, with 1100 at stake',
  ],
  [
    'throws on past the target when the lead is thin',
    { set: HOUSE_RULES },
    '5',
    { scores: [1600, 1950], turnTotal: 350 },
    'keep 5 and throw 6 dice',
    'a bonus roll farkles only 2% of the time, with 400 at stake',
  ],
  [
    'takes the lead in the last move before the limit',
    { maxTurns: 1 },
    '122346',
    { mover: 1, turn: 1, scores: [50, 0] },
    'keep 1 and bank',
    'saves 100 for a score of 100, 50 ahead',
  ],
  [
    'minds the penalty',
    { set: ['three-farkles=on'] },
    '1234',
    { scores: [2000, 2000], turnTotal: 150, farkles: [2, 0] },
    'keep 1 and bank',
    'saves 250 for a score of 2250, 250 ahead',
  ],
])('it %s', async (_, options, roll, changes, label, reason) => {
  expect((await adviceAt(options, roll, changes)).options[0]).toMatchObject({ label, reason });
});

test('a lead that can still be caught is not said to hold for certain', async () => {
  const view = { scores: [4950, 0, 5000], turnTotal: 3000, finalRoundBy: 2 };
  const { options } = await adviceAt({ seats: 3, set: ['final-round=on'] }, '122346', view);
  expect(options[0].reason).toBe('leads by 3050, which holds >99% of the time');
});

test('at a larger table it plays against the leader, and rates its chance lower', async () => {
  const two = await adviceAt({}, '115234', { scores: [1000, 4000] });
  const three = await adviceAt({ seats: 3 }, '115234', { scores: [1000, 3000, 4000] });
  expect(three.options.map(({ label }) => label)).toEqual(two.options.map(({ label }) => label));
  expect(three.options[0].value).toBeLessThan(two.options[0].value);
});

test('through the referee the master does what its tables promise', async () => {
  const games = 4000;
  const { terms, tables } = await started({});
  const outcomes = (kinds) =>
    range(games).map((seed) => {
      const match = new Match(farkle, setupFor(farkle, { seats: kinds.length, seed }));
      const bots = kinds.map((kind, seat) => kind.create(match.terms, seat, tables));
      return playOut(match, bots);
    });
  const wins = outcomes([master, greedy]).filter((outcome) => winnerOf(outcome) === 0).length;
  // Each bound is three standard errors.
  expect(Math.abs(wins / games - 0.58268957)).toBeLessThan(0.024);
  const turns = sum(outcomes([master]).map((outcome) => outcome.turns)) / games;
  expect(Math.abs(turns - plannerOf(terms.settings, tables).solitaire.turnsFrom(0))).toBeLessThan(0.18);
});

test('in the final round, one who has not opened must reach the opening, and so must a chaser', async () => {
  const set = ['target=500', 'opening=1000', 'final-round=on', 'three-farkles=on'];
  const last = { scores: [0, 500], finalRoundBy: 1, turnTotal: 500 };
  const best = async (opened) => (await adviceAt({ set }, '12', { ...last, opened })).options[0];
  expect(await best([true, true])).toMatchObject({ action: { then: 'bank' }, value: 1 });
  expect((await best([false, true])).value).toBeLessThan(1 / 3);
  const first = { scores: [0, 0, 500], finalRoundBy: 2, turnTotal: 500 };
  const holds = async (chaser) =>
    (await adviceAt({ set, seats: 3 }, '12', { ...first, opened: [true, chaser, true] })).options[0].value;
  expect(await holds(false)).toBeGreaterThan((await holds(true)) + 0.05);
});

test('where banks are rare, a limit of 300 turns makes the values estimates', async () => {
  const exactWith = async (set) => (await adviceAt({ set, maxTurns: 300 }, '122346', {})).exact;
  expect(await exactWith(['target=10000'])).toBe(true);
  expect(await exactWith(['target=10000', 'minimum=2000', 'three-ones=100'])).toBe(false);
});
