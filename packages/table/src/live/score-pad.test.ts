import { join } from 'node:path';
import { SolverCache } from '@parlor/ai';
import { coachOf, loadGame } from '@parlor/arena';
import { accountTable, reviewRecord } from '@parlor/arena/coaching';
import { FINISH, Match, sum, termsOf } from '@parlor/core';
import { scoringOf } from '@parlor/core/farkle';
import { setupFor } from '@parlor/core/testing';
import {
  countUnreviewed,
  personalBests,
  finishedGames,
  finishedRecord,
  leaderboard,
  resumeGame,
  unfinishedGames,
} from '@parlor/persistence';
import { household } from '@parlor/persistence/testing';
import { inlinePool } from '@parlor/platform';
import { RUN_FOLDER } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { Reviewer } from '../progress/index.ts';
import { clientOf, openLive, settled } from '../testing/index.ts';

const cacheFolder = join(RUN_FOLDER, 'tables');
const tables = new SolverCache({ folder: cacheFolder, pool: inlinePool });
const coaching = { pool: inlinePool, tables };

/** Everyone shares one device. */
async function openPad(name, names, { profiles = [], ...options } = {}) {
  const plain = await loadGame(name);
  const players = names.map(() => 'you');
  const live = await openLive(name, players, {
    ...options,
    game: plain.scorePad,
    sit: false,
    dependencies: { tables },
  });
  names.forEach((person, seat) =>
    live.table.sit('phone', person, profiles[seat] && { identity: profiles[seat] }),
  );
  const phone = clientOf(live.table, 'phone');
  await settled();
  async function enter(...actions) {
    for (const action of actions) expect(await phone.send({ type: 'play', action })).toBeUndefined();
  }
  return { ...live, plain, pad: plain.scorePad, phone, enter };
}

test('a pad seats people in order, undoes even the deciding entry, and is kept but never ranked', async () => {
  const { database, bo, cy } = await household();
  const options = { database, profiles: [bo, cy], set: ['target=1000'] };
  const { plain, phone, enter } = await openPad('farkle', ['Bo', 'Cy', 'Di', 'Ed'], options);
  expect(phone.known).toMatchObject({ players: ['Bo', 'Cy', 'Di', 'Ed'], ranking: 'real-dice' });
  await enter({ points: 350 }, { points: 3500 });
  await phone.send({ type: 'undo' });
  expect(phone.known).toMatchObject({ actor: 1, view: { scores: [350, 0, 0, 0] } });
  const [saved] = unfinishedGames(database, [plain], 1);
  expect(resumeGame(database, [plain], saved.id, [bo, cy]).record.steps).toHaveLength(1);
  await enter({ points: 1000 }, FINISH);
  expect(finishedGames(database, 0, 1)).toMatchObject([{ game: 'farkle+pad', unranked: 'real-dice' }]);
  expect(finishedRecord(database, [plain], 1).outcome.scores).toEqual([350, 1000, 0, 0]);
  expect(leaderboard(database, {})).toEqual([]);
  await new Reviewer({ database, games: [plain], pool: inlinePool, cacheFolder }).catchUp();
  expect(countUnreviewed(database)).toBe(0);
  for (const game of ['farkle', 'farkle+pad']) expect(personalBests(database, cy, { game })).toEqual([]);
});

test('an ordinary table refuses entered dice and points', async () => {
  const { clients } = await openLive('yatzy', ['you']);
  for (const action of [
    { dice: [6, 6, 6, 6, 6], throwsLeft: 0 },
    { box: 'yatzy', points: 50 },
  ])
    expect(await clients[0].send({ type: 'play', action })).toMatch(/action/);
  expect(clients[0].known.step).toBe(0);
});

test('the coach and the tutor speak only of entered dice', async () => {
  const { phone, enter } = await openPad('farkle', ['Ann', 'Ben'], { set: ['target=1000'] });
  await phone.send({ type: 'prefer', tutor: true });
  expect(await phone.send({ type: 'hint' })).toBe('Enter the dice first.');
  await enter({ dice: [1, 1, 1, 2, 3, 4] });
  await phone.send({ type: 'hint' });
  await expect
    .poll(() => phone.known.coach?.options?.[0].action, { timeout: 30_000 })
    .toEqual({ keep: [1, 1, 1], then: 'bank' });
});

test.each([[['target=1000']], [['target=1000', 'final-round=on', 'opening=500']]])(
  'with %j a Farkle throw that is awaited is worth the mean of what it can bring',
  async (set) => {
    const { scorePad: pad } = await loadGame('farkle');
    const match = new Match(pad, setupFor(pad, { set }));
    const { settings } = match.terms;
    const loaded = await tables.load(pad.coach.tables(settings));
    const valueOf = (at) => pad.coach.standing(at.terms, at.view('host'), loaded).values[0];
    const keepFours = [{ dice: [4, 4, 4, 2, 3, 6] }, { keep: [4, 4, 4], then: 'roll' }];
    for (const actions of [[], keepFours, [{ points: 1000 }], keepFours]) {
      actions.forEach((action) => match.play(action));
      const count = 6 - match.view('host').setAside.length;
      if (match.view('host').ending !== null) break;
      const after = scoringOf(settings)
        .throwsOf(count)
        .map(({ dice, ways }) => {
          const fork = match.fork();
          fork.play({ dice });
          return (ways * valueOf(fork)) / 6 ** count;
        });
      expect(valueOf(match)).toBeCloseTo(sum(after), 5);
    }
  },
);

const DICE = [1, 2, 3, 6, 6];

/** How each player enters a turn of Yatzy: every throw, the last throw, or only the points. */
const WAYS = {
  Every: (box) => [
    { dice: DICE, throwsLeft: 2 },
    { keep: [1, 2] },
    { dice: DICE, throwsLeft: 1 },
    { score: box },
  ],
  Last: (box) => [{ dice: DICE, throwsLeft: 0 }, { score: box }],
  Points: (box) => [{ box, points: box === 'chance' ? 20 : 0 }],
};

async function reviewedPad(names) {
  const { pad, table, phone, enter } = await openPad('yatzy', names, { set: ['order=forced'] });
  for (const box of phone.known.view.sheets[0].open) await enter(...names.flatMap((name) => WAYS[name](box)));
  await enter(FINISH);
  const review = await reviewRecord(pad, table.record, coaching);
  for (const { start, luck, gifts, mistakes, unexplained, unseen, result } of review.accounts)
    expect(start + luck + gifts - mistakes + unexplained + unseen).toBeCloseTo(result, 6);
  return { ...review, ...accountTable(review, coachOf(pad, termsOf(table.record)).scale) };
}

test('the review grades entered dice, and calls nothing else luck or cost', async () => {
  const [every] = (await reviewedPad(['Every'])).accounts;
  expect(every.mistakes).toBeGreaterThan(10);
  expect(every.unseen).toBeCloseTo(0, 3);
  for (const name of ['Last', 'Points']) {
    const { accounts, headings, rows } = await reviewedPad([name]);
    expect(accounts[0]).toMatchObject({ luck: 0, mistakes: 0 });
    expect(headings.slice(1, 4)).toEqual(['luck', 'mistakes', 'unseen']);
    expect(rows[0].slice(1, 3)).toEqual(['–', '–']);
  }
});

test('a pad for several is reviewed by the chance to win, and only who entered his dice is graded', async () => {
  const { accounts, decisions, headings } = await reviewedPad(['Every', 'Last', 'Points']);
  expect(new Set(decisions.map(({ seat }) => seat))).toEqual(new Set([0]));
  expect(accounts.map(({ result }) => result)).toEqual([0.5, 0.5, 0]);
  expect(accounts.map(({ mistakes }) => mistakes > 0)).toEqual([true, false, false]);
  expect(headings).toContain('unseen');
});
