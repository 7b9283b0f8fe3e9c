import { readFileSync } from 'node:fs';
import { anyAction, Match, parseSettings, range } from '@parlor/core';
import { choicesAt, makeMove, mancala } from '@parlor/core/mancala';
import { setupFor } from '@parlor/core/testing';
import { inlinePool } from '@parlor/platform';
import { expect, test } from 'vitest';
import { scratchStore } from '../testing/index.ts';
import { mancalaAdviser } from './adviser.ts';
import { master } from './bots.ts';
import { mancalaCoach } from './coach.ts';
import { noEndings } from './endings.ts';
import { leadOf, signOf } from './judge.ts';
import { KALAH_BOOK } from './kalah-book.ts';
import { bookHole, isLongOpening } from './opening.ts';
import { briefProver, UNLIMITED } from './prover.ts';
import { rowsOf, rulesAt, stonesIn } from './rows.ts';
import { mancalaSolver } from './solver.ts';

const kalah = JSON.parse(readFileSync(new URL('fixtures/kalah.json', import.meta.url), 'utf8'));
const settingsOf = (set) => parseSettings(mancala.settings, set.split(' ')).value;
const matchOf = (set, seed = 1) => new Match(mancala, setupFor(mancala, { set: set.split(' '), seed }));

async function solved(set) {
  const settings = settingsOf(set);
  const table = await mancalaSolver.table(settings).value.build({ pool: inlinePool, progress: () => {} });
  return mancalaSolver.report(settings, table).json;
}

/** The mover's final margin, by plain minimax over the engine's own moves. */
function plainSearch() {
  const known = new Map();
  const marginAfter = (view, action) => {
    const next = makeMove(view, action);
    return signOf(view) * leadOf(next) + (next.freeMove ? 1 : -1) * stillToGain(next);
  };
  const margin = (view) => Math.max(...choicesAt(view).map(({ action }) => marginAfter(view, action)));
  function stillToGain(view) {
    if (view.toMove === null) return 0;
    const key = JSON.stringify(rowsOf(view));
    if (!known.has(key)) known.set(key, margin(view) - signOf(view) * leadOf(view));
    return known.get(key);
  }
  return { margin, marginAfter };
}

const RULES = ['mode=traditional', 'mode=kalah', 'mode=kalah capture=always'];
const withSizes = (sizes) =>
  RULES.flatMap((rules) => sizes.map(([holes, stones]) => `${rules} holes=${holes} stones=${stones}`));

test.each(kalah.filter(({ holes, stones }) => holes < 6 || stones < 4))(
  'Kalah with $holes holes of $stones and capture=$capture is worth $value',
  async ({ holes, stones, capture, value }) => {
    expect((await solved(`mode=kalah holes=${holes} stones=${stones} capture=${capture}`)).value).toBe(value);
  },
);

test('the book has the values of six holes of four, which take too long to solve here', () => {
  for (const { capture, value } of kalah.filter(({ holes, stones }) => holes === 6 && stones === 4))
    expect(KALAH_BOOK[capture].value).toBe(value);
});

test.each(['facing', 'always'])(
  "with capture=%s, the book has the starter's answer to every reply",
  (capture) => {
    const set = `mode=kalah capture=${capture}`;
    const settings = settingsOf(set);
    let answers = 0;
    function follow(view) {
      if (!isLongOpening(view, settings)) return;
      const actions = choicesAt(view).map(({ action }) => action);
      if (view.toMove === 'north') return actions.forEach((action) => follow(makeMove(view, action)));
      const hole = bookHole(view, settings);
      expect(actions).toContainEqual({ hole });
      answers++;
      follow(makeMove(view, { hole }));
    }
    follow(matchOf(set).view(0));
    expect(answers).toBeGreaterThan(50);
  },
);

test('an adviser tells its progress, a move at a time', async () => {
  const settings = settingsOf('mode=kalah holes=4 stones=2');
  const tables = await scratchStore().load(mancalaAdviser.tables(settings));
  const shares = [];
  mancalaAdviser
    .read(matchOf('mode=kalah holes=4 stones=2').view(0), settings)
    .value(tables, (share) => shares.push(share));
  expect(shares).toEqual([0, 0.25, 0.5, 0.75]);
});

test.each([
  ['stones=4', 42],
  ['mode=kalah stones=1', 2],
  ['mode=kalah stones=3', 2],
])('%s is worth %i to the starter', async (set, value) => {
  expect((await solved(set)).value).toBe(value);
});

// prettier-ignore
test.each(withSizes([[1, 2], [1, 8], [2, 3], [2, 7], [3, 2], [4, 1]]))('%s agrees with a plain search', async (set) => {
  const { value, firstTurn } = await solved(set);
  const plain = plainSearch();
  let view = matchOf(set).view(0);
  expect(value).toBe(0 + plain.margin(view));
  for (const hole of firstTurn) {
    expect(0 + plain.marginAfter(view, { hole })).toBe(value);
    view = makeMove(view, { hole });
  }
  expect(view.freeMove).toBe(false);
});

test.each(RULES)('with %s the kernel moves as the engine does, on every board', (rules) => {
  for (const seed of range(64)) {
    const match = matchOf(
      `${rules} holes=${1 + (seed % 8)} stones=${1 + (seed >> 3)} opening=random`,
      seed + 1,
    );
    const prover = briefProver(noEndings(rulesAt(match.view(0))));
    while (match.actor !== undefined) {
      const view = match.view(0);
      const choices = match.choices();
      // One turn ahead it guesses at what follows each move, and a guess is what it gives at no turn ahead.
      const values = choices.map(({ action }) => {
        const next = makeMove(view, action);
        prover.nodes = 2000;
        const later = prover.estimate(rowsOf(next), next.freeMove ? 1 : 0, 0);
        const gain = signOf(view) * (leadOf(next) - leadOf(view));
        return prover.spent ? NaN : gain + (next.freeMove ? later : -later);
      });
      prover.nodes = UNLIMITED;
      if (!values.includes(NaN))
        expect(0 + prover.estimate(rowsOf(view), 1, 0)).toBe(0 + Math.max(...values));
      match.play(anyAction(mancala, choices, match.luckOf(match.actor)));
    }
    expect(stonesIn(rowsOf(match.view(0)))).toBe(0);
  }
});

// prettier-ignore
test.each(withSizes([[2, 5], [3, 2], [4, 1]]))('with %s, master and the coach are exact', async (set) => {
  const tables = await scratchStore().load(master.tables(settingsOf(set)));
  const plain = plainSearch();
  for (const seed of [1, 2, 3]) {
    const match = matchOf(set, seed);
    while (match.actor !== undefined) {
      const { terms, actor: seat } = match;
      const view = match.view(seat);
      const { exact, options } = mancalaCoach.advise({ terms, seat, view }, tables);
      expect(exact).toBe(true);
      for (const { action, value } of options) expect(0 + value).toBe(0 + plain.marginAfter(view, action));
      const chosen = master.create(terms, seat, tables).decide(view, match.luckOf(seat));
      expect(0 + plain.marginAfter(view, chosen)).toBe(0 + plain.margin(view));
      match.play(anyAction(mancala, match.choices(), match.luckOf(seat)));
    }
  }
});

test.each([
  ['mode=arcade', 'luck'],
  ['opening=balanced', 'exact draws'],
  ['opening=random', 'no one start'],
  ['stones=6', 'Set stones to 5 or fewer'],
  ['mode=kalah stones=5', 'Set stones to 4 or fewer'],
  ['mode=kalah holes=8 stones=8', 'game with 8 holes of 8 stones would take too long'],
])('%s is refused with the reason', (set, reason) => {
  expect(mancalaSolver.table(settingsOf(set)).reason).toContain(reason);
});
