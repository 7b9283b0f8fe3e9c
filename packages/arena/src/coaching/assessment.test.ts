import { Match, playOut, recordOf, sum } from '@parlor/core';
import { setupFor } from '@parlor/core/testing';
import { inlinePool } from '@parlor/platform';
import { expect, test } from 'vitest';
import { botFor, lineUp } from '../lineup.ts';
import { GAME_NAMES, GAMES } from '../testing/index.ts';
import { assess } from './assessment.ts';
import { reviewRecord } from './coaching.ts';
import { assessmentLines } from './wording.ts';

const { mia } = GAMES;
/** Mia's and Risk's coaches need no table. */
const dependencies = { pool: inlinePool, tables: { load: async () => ({}) } };

function played(game, seed) {
  const seats = lineUp(game, [
    { player: 'random', name: 'Ada' },
    { player: 'random', name: 'Bob' },
  ]);
  const match = new Match(game, {
    ...setupFor(game, { seats: 2 }),
    seats,
    seed,
    maxTurns: game.takesTurnLimit ? 3 : null,
  });
  playOut(
    match,
    [0, 1].map((seat) => botFor(game, match, seat)),
  );
  return { label: `game ${seed}`, record: recordOf(match), seat: seed % 2 };
}

const games = [1, 2, 3].map((seed) => played(mia, seed));

test("the mean and the costliest move are those of each game's own review", async () => {
  const costs = [];
  for (const { record, seat, label } of games)
    for (const { step, cost, ...made } of (await reviewRecord(mia, record, dependencies)).decisions)
      if (made.seat === seat) costs.push({ cost, id: step + 1, game: { label } });
  const found = await assess(mia, games, 1000, dependencies);
  expect(found).toMatchObject({ games: 3, decisions: costs.length, outOf: costs.length });
  expect(found.meanCost).toBeCloseTo(sum(costs.map(({ cost }) => cost)) / costs.length, 12);
  expect(sum(found.slips.map(({ cost }) => cost))).toBeCloseTo(found.meanCost * costs.length, 12);
  expect(found.costliest).toHaveLength(3);
  expect(found.costliest[0]).toMatchObject(costs.sort((one, other) => other.cost - one.cost)[0]);
});

test('past its budget the coach values a sample, always the same, and calls the mean an estimate', async () => {
  const found = await assess(mia, games, 5, dependencies);
  expect(found).toEqual(await assess(mia, games, 5, dependencies));
  const text = assessmentLines({ ...found, exact: true }, mia.coach, { played: 40, commands: [] }).join('\n');
  expect(text).toMatch(/a decision: [\d.]+ points \(an estimate/);
  expect(text).toContain(`5 decisions, drawn at random, in ${found.games} of its 40 games`);
});

test('a bot that forfeits at once has no mean', async () => {
  const record = { ...games[0].record, steps: [] };
  const found = await assess(mia, [{ ...games[0], record }], 5, dependencies);
  expect(found).toMatchObject({ games: 0, meanCost: null, costliest: [] });
});

test.each(GAME_NAMES)('every position of %s can be told in a few lines', (name) => {
  const game = GAMES[name];
  const { record } = played(game, 1);
  const match = new Match(game, record);
  for (const step of record.steps) {
    const lines = game.position(
      match.view(step.seat),
      step.seat,
      { names: ['Ada', 'Bob'], terms: match.terms },
      [step.action],
    );
    expect(lines.join('\n')).toMatch(/^(.+\n){2,5}.+$/);
    expect(lines.join()).not.toMatch(/undefined|null|NaN|object/);
    match.retake(step);
  }
});

test("Mancala is drawn from the mover's side, with facing holes above each other", () => {
  const view = {
    south: [1, 2, 3, 4, 5, 6],
    north: [7, 8, 9, 10, 11, 12],
    points: [20, 30],
    powerUps: [[], []],
  };
  expect(GAMES.mancala.position(view, 1)).toEqual([
    'theirs   6  5  4  3  2  1   points 20',
    'yours    7  8  9 10 11 12   points 30',
    'hole     1  2  3  4  5  6   you are north',
  ]);
});

const kalah = GAMES.mancala.setup({
  settings: { mode: 'kalah' },
  board: { row: [1, 0, 4, 0, 0, 3], store: 0 },
});

test.each([
  ['farkle', { then: 'bank' }, { then: 'roll' }, 'banking too early'],
  ['yatzy', { score: 'ones' }, { keep: [6] }, 'filling a box too early'],
  ['mia', { announce: '11' }, { announce: '65' }, 'announcing too high'],
  ['risk', { type: 'attack' }, { type: 'end-attack' }, 'attacking for too long'],
  ['mancala', { hole: 6 }, { hole: 3 }, 'passing up a free move'],
])('in %s, %j in place of %j is %s', (name, move, best, kind) => {
  expect(GAMES[name].coach.slipOf(move, best, kalah)).toBe(kind);
});
