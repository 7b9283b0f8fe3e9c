import { Match, playOut, range, sum } from '@parlor/core';
import { anyBots, everySetting, setupFor } from '@parlor/core/testing';
import { sheetKindOf, yatzy } from '@parlor/core/yatzy';
import { expect, test } from 'vitest';
import { scratchStore } from '../testing/index.ts';
import { average, master } from './bots.ts';
import { yatzyExpert } from './index.ts';
import { setOf, sumsOf } from './open-boxes.ts';
import { prospectsFrom } from './prospects-table.ts';
import { plainSolver } from './testing/plain-solver.ts';

const store = scratchStore();
const { coach, solver } = yatzyExpert;
const { defaults } = yatzy.settings;
const tablesFor = (settings) => store.load(coach.tables(settings));

test.each(everySetting(yatzy))(
  "with %s %s %s %s average and master play their coaches' first choices, also past a forfeit",
  async (...set) => {
    for (const seed of range(6)) {
      const match = new Match(yatzy, setupFor(yatzy, { set, seed, seats: seed < 4 ? 2 : 3 }));
      const { terms } = match;
      const tables = await tablesFor(terms.settings);
      const [averages, masters] = [average, master].map((kind) =>
        terms.rights.map((_, seat) => kind.create(terms, seat, tables)),
      );
      const players = [masters[0], seed % 3 === 0 ? anyBots(match)[1] : averages[1], averages[2]];
      for (let seat = match.actor; seat !== undefined; seat = match.actor) {
        const view = match.view(seat);
        const { options } = coach.advise({ terms, seat, view }, tables);
        expect(options).toHaveLength(match.choices().length);
        expect(averages[seat].decide(view)).toEqual(options[0].action);
        const [best] = coach.againstRivals.advise({ terms, seat, view }, tables).options;
        expect(masters[seat].decide(view)).toEqual(best.action);
        expect(Math.max(...options.map(({ reason }) => reason.length))).toBeLessThanOrEqual(62);
        if (seed % 2 === 1 && match.steps.length === 20) match.forfeit('Gone.');
        else expect(match.play(players[seat].decide(view, match.luckOf(seat)))).toBeUndefined();
      }
      expect(coach.standing(terms, match.view('host'), tables).values).toEqual(match.outcome.scores);
    }
  },
);

test.each([
  { 'bonus-at': 21 },
  { 'bonus-at': 80 },
  { sheet: 'yahtzee', 'bonus-at': 50 },
  { sheet: 'yahtzee', 'bonus-at': 105, joker: 'none' },
])('in forced order with %j agrees with a plain solver', async (changes) => {
  const settings = { ...defaults, order: 'forced', ...changes };
  const [table] = Object.values(await tablesFor(settings));
  const plain = plainSolver(settings)(sheetKindOf(settings).boxes, 0, false);
  expect(solver.report(settings, table).json.value).toBeCloseTo(plain, 9);
});

test.each([
  [{}, ['fours', 'sixes', 'pair']],
  [{ 'bonus-at': 42 }, ['ones', 'threes', 'yatzy']],
  [{ sheet: 'yahtzee', 'bonus-at': 97 }, ['twos', 'sixes', 'large-straight', 'yahtzee']],
])('with %j and %j open agrees with a plain solver for every upper sum', async (changes, open) => {
  const settings = { ...defaults, ...changes };
  const prospects = prospectsFrom(await tablesFor(settings), settings);
  const toCome = plainSolver(settings);
  const set = setOf(open, prospects.kind);
  for (const upper of sumsOf(~set))
    expect(prospects.of(set, upper)).toBeCloseTo(toCome(open, upper, false), 9);
});

test('through the referee the master averages the solved value', async () => {
  const tables = await tablesFor(defaults);
  const totals = range(3000).map((seed) => {
    const match = new Match(yatzy, setupFor(yatzy, { seats: 1, seed }));
    return playOut(match, [master.create(match.terms, 0, tables)]).scores[0];
  });
  // Three standard errors, at a deviation of 39.
  expect(Math.abs(sum(totals) / totals.length - 248.44)).toBeLessThan(2.2);
});

test('on the same dice from both seats, master wins more games than average', async () => {
  const tables = await tablesFor(defaults);
  const shares = range(2000).map((game) => {
    const [seed, seat] = [game >> 1, game % 2];
    const match = new Match(yatzy, setupFor(yatzy, { seats: 2, seed }));
    const bots = [0, 1].map((own) => (own === seat ? master : average).create(match.terms, own, tables));
    const { scores } = playOut(match, bots);
    return (1 + Math.sign(scores[seat] - scores[1 - seat])) / 2;
  });
  expect(sum(shares) / shares.length).toBeGreaterThan(0.505);
});
