import { replay } from '@parlor/core';
import { ALL_GAMES, GAME_NAMES, GAMES } from '@parlor/core/testing/games';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import {
  absentPlayers,
  countUnfinished,
  discardGame,
  editProfile,
  finishedGames,
  finishedRecord,
  latestResult,
  leaderboard,
  Overtaken,
  removeUser,
  resumeGame,
  startGame,
  unfinishedGames,
} from './index.ts';
import { addSteps, household, named, playedRecord, scratchDatabase, storeGame } from './testing/index.ts';

const record = playedRecord('risk');

test.each(GAME_NAMES)(
  '%s resumes to the same state, secrets included, and the dice to come stay the same',
  async (game) => {
    const database = await scratchDatabase();
    const whole = playedRecord(game, 5);
    const states = [];
    replay(GAMES[whole.game], whole, (match) => match.listen(() => states.push(match.view('host'))));
    for (const count of [1, 2, 3, whole.steps.length >> 1, whole.steps.length - 1]) {
      const resumed = resumeGame(database, ALL_GAMES, storeGame(database, whole, [], count).id);
      const match = replay(GAMES[resumed.record.game], resumed.record).value;
      expect(match.view('host')).toEqual(states[count - 1]);
      for (const step of whole.steps.slice(count)) match.retake(step);
      expect(match.view('host')).toEqual(states.at(-1));
      addSteps(resumed.saved, whole, count);
      expect(finishedRecord(database, ALL_GAMES, latestResult(database))).toEqual(whole);
    }
    expect(countUnfinished(database, ALL_GAMES)).toBe(0);
  },
);

test('lists saved games, the latest first, and remembers which steps a person decided', async () => {
  const database = await scratchDatabase();
  const first = storeGame(database, record, [], 4);
  const second = startGame(database, record);
  [true, false, true].forEach((decided, index) => second.add(record.steps[index], decided));
  expect(unfinishedGames(database, ALL_GAMES, 5)).toMatchObject([
    { id: second.id, game: 'risk', names: ['P1', 'P2'], steps: 3 },
    { id: first.id, steps: 4 },
  ]);
  expect(unfinishedGames(database, ALL_GAMES, 5, 1)).toHaveLength(1);
  expect(resumeGame(database, ALL_GAMES, second.id).decisions).toEqual([0, 2]);
});

test('of two windows on one game, the one that writes second is told and changes nothing', async () => {
  const folder = scratchFolder();
  const [here, there] = [await scratchDatabase(folder), await scratchDatabase(folder)];
  const saved = storeGame(here, record, [], 5);
  const open = () => resumeGame(there, ALL_GAMES, saved.id).saved;

  const behind = open();
  addSteps(saved, record, 5, 6);
  expect(() => addSteps(behind, record, 5, 6)).toThrow(Overtaken);
  expect(() => behind.rewind(2)).toThrow(Overtaken);

  // After an undo and a new step the game is as long as before, and still another game.
  const level = open();
  saved.rewind(5);
  addSteps(saved, record, 5, 6);
  expect(() => addSteps(level, record, 6, 7)).toThrow(Overtaken);

  const late = open();
  addSteps(saved, record, 6);
  expect(() => addSteps(late, record, 6)).toThrow(Overtaken);
  expect(open).toThrow(/finished or discarded/);
  expect(latestResult(there)).toBe(1);
  expect(finishedRecord(there, ALL_GAMES, 1)).toEqual(record);
});

test('a game with help or a cheater is kept but not ranked', async () => {
  const { database, bo, cy } = await household();
  const hinted = storeGame(database, record, [bo, cy], 5);
  hinted.markAssisted();
  expect(resumeGame(database, ALL_GAMES, hinted.id).assisted).toBe(true);
  addSteps(hinted, record, 5);
  const undone = storeGame(database, record, [bo, cy], 5);
  undone.rewind(2);
  addSteps(undone, record, 2);
  const cheater = { ...record.seats[1], rights: { person: false, cheat: true } };
  storeGame(database, { ...record, seats: [record.seats[0], cheater] }, [bo]);
  storeGame(database, { ...record, seats: [record.seats[0]] }, [bo]);
  expect(finishedGames(database, 0, 4).map(({ unranked }) => unranked)).toEqual([
    'solo',
    'cheater',
    'assisted',
    'assisted',
  ]);
  expect(leaderboard(database)).toEqual([]);
});

test('a game is resumed or discarded only with the passwords of those in it', async () => {
  const { database, ada, bo, cy } = await household();
  await editProfile(database, bo, named('Bo', 'secret'));
  const [one, other] = [0, 1].map(() => storeGame(database, record, [cy, bo], 5));
  expect(absentPlayers(database, one.id, [cy])).toEqual(['Bo']);
  expect(() => resumeGame(database, ALL_GAMES, one.id, [ada, cy])).toThrow(
    'This game needs the password of "Bo".',
  );
  expect(() => discardGame(database, one.id, [cy])).toThrow(/needs the password/);
  expect(resumeGame(database, ALL_GAMES, one.id, [bo]).profiles.map(({ id }) => id)).toEqual([cy.id, bo.id]);
  discardGame(database, one.id, [bo]);
  discardGame(database, other.id, [ada]);
  expect(countUnfinished(database, ALL_GAMES)).toBe(0);
  expect(() => addSteps(one, record, 5, 6)).toThrow(Overtaken);
});

test('a finished game cannot be discarded, and outlives its players', async () => {
  const { database, ada, bo, cy } = await household();
  const finished = storeGame(database, record, [bo, cy]);
  discardGame(database, finished.id, [ada]);
  removeUser(database, ada, 'Bo');
  storeGame(database, record, [bo, cy]);
  expect(finishedRecord(database, ALL_GAMES, 1)).toEqual(record);
  expect(leaderboard(database)).toMatchObject([{ username: 'Cy', games: 2 }]);
  expect(() => startGame(database, record, [cy, cy])).toThrow(/only one seat/);
});
