// All that needs the endings is tested here, since they take long to compute.
import { readFileSync } from 'node:fs';
import { mancalaAdviser as adviser } from './adviser.ts';
import { anyAction, Match, playOut, range, sum } from '@parlor/core';
import { balancedRows, mancala } from '@parlor/core/mancala';
import { anyBots, setupFor } from '@parlor/core/testing';
import { beforeAll, describe, expect, test } from 'vitest';
import { examine, reviewOf, verdictOn } from '../review/index.ts';
import { coachSuite, scratchStore } from '../testing/index.ts';
import { endingsFrom, noEndings } from './endings.ts';
import { endingsTable, isExactDraw, mancalaBots, mancalaExpert, rowsWith } from './index.ts';
import { KALAH_BOOK } from './kalah-book.ts';
import { Kernel, searchMemory } from './kernel.ts';
import { perfectAction } from './perfect.ts';
import { briefProver, longProver, Prover, UNLIMITED } from './prover.ts';
import { rowsOf, stonesIn } from './rows.ts';

const { defaults } = mancala.settings;
const SETTINGS = [defaults, { ...defaults, mode: 'kalah', stones: 1 }];

const { coach } = mancalaExpert;
const positions = JSON.parse(readFileSync(new URL('fixtures/positions.json', import.meta.url), 'utf8'));
const store = scratchStore();
let tables;
beforeAll(async () => {
  tables = await store.load([...SETTINGS, { ...defaults, mode: 'kalah' }].map(endingsTable));
}, 600_000);

const matchOf = (options) => new Match(mancala, setupFor(mancala, options));
const margins = ({ outcome: { scores } }) => [scores[0] - scores[1], scores[1] - scores[0]];

const botOf = (name, match, seat) =>
  mancalaBots.find((kind) => kind.name === name).create(match.terms, seat, tables);

function play(names, options) {
  const match = matchOf(options);
  playOut(
    match,
    names.map((name, seat) => botOf(name, match, seat)),
  );
  expect(match.steps.filter((step) => 'fault' in step)).toEqual([]);
  return match;
}

describe('the adviser', () => {
  const answer = (position) => adviser.read(position, defaults).value(tables);
  const byHole = ({ options }) =>
    range(6).map((index) => options.find(({ action }) => action.hole === index + 1)?.value ?? null);

  test.each(positions)('knows $south against $north, for either side', (position) => {
    const { south, north, stores } = position;
    const southern = answer(position);
    const northern = answer({ south: north, north: south, stores: stores.toReversed(), toMove: 'North' });
    expect(byHole(southern)).toEqual(position.byHole);
    expect(byHole(northern)).toEqual(position.byHole.map((value) => (value === null ? null : 0 - value)));
    for (const { exact, options } of [southern, northern]) {
      expect(exact).toBe(true);
      expect(position.best).toContain(options[0].action.hole);
    }
  });

  test('tells what a move does and what it opens', () => {
    expect(answer(positions[0]).options.map(({ label, reason }) => `${label}: ${reason}`))
      .toMatchInlineSnapshot(`
      [
        "hole 3: banks nothing; the reply can gain 1",
        "hole 1: banks nothing; the reply can gain 1",
        "hole 2: banks nothing; the reply can gain 1",
        "hole 6: banks 1; the reply can gain 1",
      ]
    `);
  });
});

test.each(SETTINGS)('the $mode endings agree with a search to the end', (settings) => {
  const endings = endingsFrom(tables, settings);
  const samples = range(28).map((index) => {
    const own = 1 + (index % (endings.stones - 1));
    const [owns, others] = [rowsWith(own, 6), rowsWith(endings.stones - own, 6)];
    return { own: owns[(index * 131) % owns.length], other: others[(index * 71) % others.length] };
  });
  const [looked, searched] = [endings, noEndings(endings)].map((known) => {
    const prover = briefProver(known);
    prover.nodes = UNLIMITED;
    return samples.map((rows) => prover.solve(rows));
  });
  expect(looked).toEqual(searched);
});

test('the book holds just the rows that draw, in a sample of them all', () => {
  const book = new Set(balancedRows().map(String));
  const sample = rowsWith(12, 6).filter((_, index) => index % 29 === 0);
  const draws = sample.filter((row) => isExactDraw(row, tables));
  expect(draws.length).toBeGreaterThan(15);
  expect(draws).toEqual(sample.filter((row) => book.has(String(row))));
});

describe('Kalah with six holes', () => {
  const kalah = { ...defaults, mode: 'kalah' };

  test('is judged better with the network than by the linear fit alone', () => {
    const memory = searchMemory(12);
    const prover = new Prover(memory).use(endingsFrom(tables, kalah));
    prover.nodes = UNLIMITED;
    const solved = range(200).map((index) => {
      const match = matchOf({ set: ['mode=kalah'], seed: index + 1 });
      while (stonesIn(rowsOf(match.view(0))) > 24)
        match.play(anyAction(mancala, match.choices(), match.luckOf(match.actor)));
      const rows = rowsOf(match.view(0));
      return { rows, margin: prover.solve(rows) };
    });
    const error = () => sum(solved.map(({ rows, margin }) => Math.abs(prover.estimate(rows, 0, 0) - margin)));
    const withNetwork = error();
    new Kernel(memory).network.fill(0);
    expect(withNetwork).toBeLessThan(0.8 * error());
  });

  test('has the proved best move in a sample of its book', () => {
    const entries = KALAH_BOOK.facing.moves
      .trim()
      .split(/\s+/)
      .map((entry) => {
        const [key, hole] = entry.split(':');
        return { stones: [...key].map((digit) => parseInt(digit, 36)), hole: Number(hole) };
      });
    const prover = longProver(endingsFrom(tables, kalah));
    const start = matchOf({ set: ['mode=kalah'] }).view(0);
    for (const { stones, hole } of entries.filter(({ stones }) => sum(stones) === 41).slice(0, 3)) {
      prover.nodes = UNLIMITED;
      const view = { ...start, south: stones.slice(0, 6), north: stones.slice(6) };
      expect(perfectAction(prover, view)).toEqual({ hole });
    }
  });
});

describe('master', () => {
  test('wins the standard game 45:3 against itself', () => {
    expect(play(['master', 'master']).outcome.scores).toEqual([45, 3]);
  });

  test.each([1, 2, 3])('never loses from balanced opening %i', (seed) => {
    const options = { set: ['opening=balanced'], seed };
    expect(margins(play(['master', 'hard'], options))[0]).toBeGreaterThanOrEqual(0);
    expect(margins(play(['hard', 'master'], options))[1]).toBeGreaterThanOrEqual(0);
    expect(play(['master', 'master'], options).outcome.scores).toEqual([24, 24]);
  });

  test('starts Kalah with six holes of four, and wins by at least its value', () => {
    expect(margins(play(['master', 'medium'], { set: ['mode=kalah'] }))[0]).toBeGreaterThanOrEqual(8);
  });

  test.each(['kalah', 'arcade'])('beats greedy in %s', (mode) => {
    const set = [`mode=${mode}`, 'stones=1'];
    expect(margins(play(['master', 'greedy'], { set }))[0]).toBeGreaterThan(0);
  });

  test('looks ahead where it cannot solve, and saves a hole that is about to be captured', () => {
    const match = matchOf({ set: ['mode=kalah', 'stones=1', 'opening=random'] });
    const view = { ...match.view(0), south: [1, 0, 0, 0, 38, 0], north: [1, 0, 0, 0, 0, 0] };
    expect(botOf('master', match, 0).decide(view, match.luckOf(0))).toEqual({ hole: 5 });
  });

  test('plays the same game whatever it was asked before', () => {
    const options = { set: ['opening=balanced'], seed: 7 };
    const { steps } = play(['master', 'easy'], options);
    play(['master', 'master'], { set: ['mode=kalah', 'stones=1'] });
    expect(play(['master', 'easy'], options).steps).toEqual(steps);
  });
});

describe('the coach', () => {
  const situationOf = (match) => ({ terms: match.terms, seat: 0, view: match.view(0) });

  test.each([1, 2, 3])('finds no luck in balanced game %i', (seed) => {
    const match = matchOf({ set: ['opening=balanced'], seed });
    playOut(match, anyBots(match));
    const steps = examine(coach, new Match(mancala, match.setup), match.steps, tables);
    const { exact, accounts } = reviewOf(coach.scale, coach.opening(match.terms, tables), steps);
    expect(exact).toBe(true);
    expect(accounts).toMatchObject(margins(match).map((result) => ({ start: 0, luck: 0, result })));
  });

  test('counts a forfeit as the loss of every stone', () => {
    const match = matchOf();
    match.forfeit('No answer');
    expect(coach.standing(match.terms, match.view('host'), tables).values).toEqual([-48, 48]);
  });

  test('values a move with an empty list of power-ups', () => {
    const match = matchOf({ set: ['mode=kalah', 'stones=1'] });
    const action = { hole: 2, powerUps: [] };
    const advice = coach.advise(situationOf(match), tables, action);
    expect(verdictOn(action, advice, coach.scale).played.label).toBe('hole 2');
  });

  test('copes with more stones than the settings allow', () => {
    const match = matchOf({
      set: ['mode=kalah', 'stones=1'],
      board: { row: [99, 0, 50, 0, 1, 0], store: 0 },
    });
    expect(coach.advise(situationOf(match), tables)).toMatchObject({
      exact: false,
      options: { length: 3 },
    });
  });
});

coachSuite(mancala, coach, store, [
  { set: ['opening=balanced'], solved: margins },
  { set: ['mode=kalah', 'stones=1'], solved: margins },
  { set: ['mode=kalah', 'stones=1', 'opening=random'], solved: margins },
  { set: ['holes=3', 'stones=3'], solved: margins },
  { set: ['mode=kalah', 'holes=4', 'stones=3', 'capture=always'], solved: margins },
  { set: ['mode=arcade', 'holes=2', 'stones=2', 'opening=random'], games: 1, luckGames: 30 },
  { set: ['mode=arcade'], board: { row: [0, 0, 0, 0, 1, 1], store: 22 }, games: 1 },
]);
