import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { anyAction, checkSetup, Match, parseSettings, range, SeededChance, sum, termsOf } from '../index.ts';
import { gameSuite, setupFor } from '../testing/index.ts';
import { balancedRows, mancala, SPECIAL_STONES } from './index.ts';
import { mancalaProperties } from './testing/properties.ts';

const reference = JSON.parse(readFileSync(new URL('fixtures/reference.json', import.meta.url), 'utf8'));
const matchOf = (options = {}) => new Match(mancala, setupFor(mancala, options));

gameSuite(mancala, mancalaProperties);

test.each(['traditional', 'kalah'])('the %s game has the known number of lines to depth 8', (mode) => {
  const terms = termsOf(setupFor(mancala, { set: [`mode=${mode}`] }));
  const chance = new SeededChance(1);
  const lines = new Array(8).fill(0);
  function walk(state, depth) {
    for (const { action } of mancala.choices(state, terms)) {
      lines[depth]++;
      if (depth < 7) walk(mancala.apply(state, action, chance), depth + 1);
    }
  }
  walk(mancala.setup(terms, chance), 0);
  expect(lines).toEqual(reference.perft[mode]);
});

test('the starter can bank 25 stones in his first turn', () => {
  const match = matchOf();
  for (const hole of reference.shortestLineOver24) {
    expect(match.actor).toBe(0);
    expect(match.play({ hole })).toBeUndefined();
  }
  expect(match.view('public').stores).toEqual([25, 0]);
});

test('the perfect game ends 45:3', () => {
  const match = matchOf();
  for (const hole of reference.perfectGame) expect(match.play({ hole })).toBeUndefined();
  expect(match.outcome).toMatchObject({ scores: [45, 3], places: [1, 2] });
});

test('one chosen hole in ten yields a special stone, a third each', () => {
  const MOVES = 100_000;
  const counts = Object.fromEntries(SPECIAL_STONES.map((stone) => [stone, 0]));
  for (let seed = 1, moves = 0; moves < MOVES; seed++) {
    const match = matchOf({ set: ['mode=arcade'], seed });
    match.listen(() => match.latestEvents('public').forEach(({ stone }) => stone && counts[stone]++));
    for (; match.actor !== undefined && moves < MOVES; moves++) {
      match.play(anyAction(mancala, match.choices(), match.luckOf(match.actor)));
    }
  }
  const errorsOff = (count, share) =>
    Math.abs(count - MOVES * share) / Math.sqrt(MOVES * share * (1 - share));
  expect(errorsOff(sum(Object.values(counts)), 1 / 10)).toBeLessThan(3);
  for (const count of Object.values(counts)) expect(errorsOff(count, 1 / 30)).toBeLessThan(3);
});

test('a game starts from any board', () => {
  const row = [0, 5, 1, 0, 2, 4];
  const opening = { south: row, north: row, stores: [12, 12], points: [12, 12], toMove: 'south' };
  expect(matchOf({ board: { row, store: 12 } }).view(0)).toMatchObject(opening);
  expect(matchOf({ board: { row: [0, 0, 0, 0, 0, 0], store: 3 } }).outcome.places).toEqual([1, 1]);
});

test('a board or a view of another size than the settings is refused', () => {
  const short = matchOf({ set: ['holes=3'] });
  const setup = setupFor(mancala);
  expect(checkSetup(mancala, { ...setup, board: short.setup.board })).toContain('has 3 holes a side');
  expect(Match.fromView(mancala, setup, short.view(0)).ok).toBe(false);
  expect(Match.fromView(mancala, short.setup, short.view(0)).ok).toBe(true);
});

test.each([
  ['stones=9', 'a whole number from 1 to 8'],
  ['holes=9', 'a whole number from 1 to 8'],
  ['stones=0', 'a whole number from 1 to 8'],
  ['mode=oware', 'traditional, arcade or kalah'],
])('%s is refused with the values allowed', (setting, allowed) => {
  expect(parseSettings(mancala.settings, [setting]).reason).toContain(allowed);
});

test('a balanced opening is a row from the book on both sides, with 12 in each store', () => {
  const book = new Set(balancedRows().map(String));
  expect(book.size).toBe(791);
  expect(balancedRows().every((row) => row.length === 6 && sum(row) === 12)).toBe(true);
  const views = range(50).map((seed) => matchOf({ set: ['opening=balanced'], seed: seed + 1 }).view(0));
  for (const view of views) {
    expect(book.has(String(view.south))).toBe(true);
    expect(view).toMatchObject({ north: view.south, stores: [12, 12] });
  }
  expect(new Set(views.map(({ south }) => String(south))).size).toBeGreaterThan(40);
});

test.each([
  ['mode=kalah', 'needs relays'],
  ['stones=5', 'needs stones=4'],
  ['holes=5', 'needs holes=6'],
])('a balanced opening is refused with %s', (setting, reason) => {
  expect(parseSettings(mancala.settings, ['opening=balanced', setting]).reason).toContain(reason);
});
