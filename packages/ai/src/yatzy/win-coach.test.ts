import { Match, playOut, range, sum } from '@parlor/core';
import { setupFor } from '@parlor/core/testing';
import { yatzy } from '@parlor/core/yatzy';
import { expect, test } from 'vitest';
import { examine, reviewOf, verdictOn } from '../review/index.ts';
import { coachSuite, scratchStore } from '../testing/index.ts';
import { yatzyAdviser as adviser } from './adviser.ts';
import { average, master } from './bots.ts';
import { prospectsFrom } from './prospects-table.ts';
import { stateOf } from './sheet-state.ts';
import { spreadsOf } from './spread.ts';
import { plainDuel } from './testing/plain-solver.ts';
import { winCoach } from './win-coach.ts';

const store = scratchStore();
const { defaults } = yatzy.settings;
const tablesFor = (settings) => store.load(winCoach.tables(settings));
const sheet = (open, upper, total, more) => ({ open: open ? open.split(' ') : [], upper, total, ...more });

async function adviceAt(own, rivals, dice, throwsLeft, settings = defaults) {
  const position = { ...own, rivals, dice: Array.from(dice, Number), throwsLeft };
  return adviser.read(position, settings).value(await tablesFor(settings));
}

const SCORED = { yahtzeeScored: true };

test.each([
  [{}, sheet('chance', 50, 200), sheet('', 50, 224)],
  [{}, sheet('sixes', 45, 170), sheet('full-house', 63, 215)],
  [{}, sheet('fours pair', 51, 160), sheet('two-pairs', 63, 215)],
  [{}, sheet('threes small-straight', 54, 170), sheet('ones yatzy', 60, 178)],
  [{ order: 'forced' }, sheet('chance yatzy', 40, 110), sheet('yatzy', 35, 135)],
  [
    { sheet: 'yahtzee' },
    sheet('sixes large-straight', 45, 180, SCORED),
    sheet('full-house yahtzee', 63, 210),
  ],
])('with %j, %j against %j agrees with a plain search', async (changes, own, rival) => {
  const settings = { ...defaults, ...changes };
  const plain = plainDuel(own, rival, settings);
  for (const dice of ['12346', '33446', '66666']) {
    for (const throwsLeft of range(3)) {
      const { options, exact, scale } = await adviceAt(own, [rival], dice, throwsLeft, settings);
      expect([exact, scale]).toEqual([true, 'chance to win']);
      for (const { action, value } of options)
        expect(value).toBeCloseTo(plain(Array.from(dice, Number), throwsLeft, action), 11);
    }
  }
});

test('a gamble that one needs is best, and the safe points are the blunder', async () => {
  const [own, rival] = [sheet('two-pairs', 50, 200), sheet('', 50, 219)];
  const advice = await adviceAt(own, [rival], '33661', 1);
  const [forPoints] = (await adviceAt(own, [], '33661', 1)).options;
  expect(forPoints.action).toEqual({ score: 'two-pairs' });
  expect(advice.options[0]).toMatchObject({ label: 'keep 6 6', reason: expect.stringMatching(/a gamble/) });
  expect(verdictOn(forPoints.action, advice, winCoach.scale).grade).toBe('blunder');
});

test('a win that three share is a third each', async () => {
  const level = [sheet('', 50, 220), sheet('', 50, 220), sheet('', 50, 100)];
  const { options, exact } = await adviceAt(sheet('chance', 50, 200), level, '23456', 0);
  expect([exact, options[0].value]).toEqual([true, expect.closeTo(1 / 3, 12)]);
});

test.each([
  ['fives pair', 290, 100, 1],
  ['fives pair', 100, 290, 0],
  ['twos fives pair chance full-house', 240, 70, 1],
  ['twos fives pair chance full-house', 70, 240, 0],
])('with %s open at %i against %i, the expected score decides', async (open, mine, theirs, chance) => {
  const at = (total) => sheet(open, total > 200 ? 68 : 30, total);
  for (const dice of ['12346', '22556', '15556']) {
    const { options } = await adviceAt(at(mine), [at(theirs)], dice, 2);
    const alone = await adviceAt(at(mine), [], dice, 2);
    expect(options.map(({ label, value }) => [label, value])).toEqual(
      alone.options.map(({ label }) => [label, expect.closeTo(chance, 12)]),
    );
  }
});

async function played(kinds, options) {
  const match = new Match(yatzy, setupFor(yatzy, { seats: kinds.length, ...options }));
  const tables = await tablesFor(match.terms.settings);
  playOut(
    match,
    kinds.map((kind, seat) => kind.create(match.terms, seat, tables)),
  );
  return { match, tables };
}

test.each([[[]], [['sheet=yahtzee']], [['order=forced']]])(
  'with %j every spread has the solved mean, and chances that make 1',
  async (set) => {
    const { match, tables } = await played([average], { seed: 3, set });
    const { settings } = match.terms;
    const prospects = prospectsFrom(tables, settings);
    const again = new Match(yatzy, match.setup);
    for (const step of match.steps) {
      const state = stateOf(again.view(0).sheets[0], settings);
      const { points, chances } = spreadsOf(prospects).of(state);
      const mean = sum(points.map((value, place) => value * chances[place]));
      expect(Math.min(...chances)).toBeGreaterThanOrEqual(0);
      expect(sum(chances)).toBeCloseTo(1, 9);
      expect(mean).toBeCloseTo(prospects.of(state.open, state.upper), 7);
      again.retake(step);
    }
  },
);

test.each([2, 4])("among %i masters no move costs anything, and the seats' chances make 1", async (seats) => {
  const { match, tables } = await played(new Array(seats).fill(master), { seed: 2 });
  const steps = examine(winCoach, new Match(yatzy, match.setup), match.steps, tables);
  const { accounts, decisions } = reviewOf(winCoach.scale, winCoach.opening(match.terms, tables), steps);
  expect(sum(decisions.map(({ cost }) => cost))).toBe(0);
  for (const { after } of steps) expect(sum(after.values)).toBeCloseTo(1, 9);
  expect(accounts.map(({ result }) => result > 0)).toEqual(match.outcome.places.map((place) => place === 1));
  for (const { unexplained } of accounts) expect(Math.abs(unexplained)).toBeLessThan(0.2);
});

coachSuite(yatzy, winCoach, store, [
  { seats: 2, games: 1 },
  { seats: 3, games: 1, set: ['sheet=yahtzee'] },
  { seats: 6, games: 1, set: ['order=forced'] },
]);
