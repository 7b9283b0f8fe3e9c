// Times a login and the leaderboard at 10,000 and at 100,000 stored games.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type GameDefinition, listGames } from '@parlor/arena';
import {
  anyAction,
  type Bot,
  drawBoard,
  type GameRecord,
  Match,
  PERSON,
  playOut,
  range,
  recordOf,
} from '@parlor/core';
import {
  createUser,
  type Database,
  finishedGames,
  identify,
  type Identity,
  leaderboard,
  logIn,
  signUp,
  startGame,
  usingDatabase,
} from '@parlor/persistence';
import { median } from './support/measure.ts';

const SIZES = [10_000, 100_000];
const PROFILES = 50;
const ROUNDS = 300;
const PAGE = 40;
const MOST_GROWTH = 2;

function playedRecord(game: GameDefinition): GameRecord {
  const settings = game.settings.defaults;
  const seats = ['a', 'b'].map((name) => ({ name, player: PERSON, rights: { person: true, cheat: false } }));
  const match = new Match(game, {
    settings,
    board: drawBoard(game, settings, 1),
    maxTurns: game.takesTurnLimit ? 3 : null,
    seats,
    seed: 1,
  });
  const bot: Bot = {
    decide: (view, random) => anyAction(game, game.choices(view, match.terms), random),
  };
  playOut(match, [bot, bot]);
  return recordOf(match);
}

/** Each game is stored with its last step alone: nothing timed here reads steps, and all would take gigabytes. */
async function fill(database: Database, games: number): Promise<void> {
  const blank = { firstName: '', lastName: '' };
  const admin = await signUp(database, { ...blank, username: 'admin', password: 'bench' });
  if (admin === undefined) throw new Error('The first profile is an administrator.');
  const people: Identity[] = [];
  for (const username of range(PROFILES).map((index) => `player ${index}`)) {
    await createUser(database, admin, { ...blank, username }, 'player');
    people.push(await identify(database, username));
  }
  const records = (await listGames()).map(playedRecord);
  for (const index of range(games)) {
    const record = records[Math.floor(index / PROFILES) % records.length];
    const seated = [index, index + 1 + (index % 7)].map((place) => people[place % PROFILES]);
    const ending = record.outcome ? { outcome: record.outcome } : undefined;
    startGame(database, record, seated).add(record.steps[record.steps.length - 1], true, ending);
  }
}

/** Each opens the file anew. The login is without a password, whose fixed cost would hide any growth. */
const DEEDS: Readonly<Record<string, (database: Database, round: number) => unknown>> = {
  login: async (database, round) => {
    const { upTo } = logIn(database, await identify(database, `player ${round % PROFILES}`));
    return finishedGames(database, upTo - PAGE, upTo);
  },
  leaderboard: (database) => leaderboard(database),
};

const scratch = await mkdtemp(join(tmpdir(), 'parlor-bench-'));
try {
  const folders = SIZES.map((size) => join(scratch, String(size)));
  for (const [index, folder] of folders.entries())
    await usingDatabase(folder, (database) => fill(database, SIZES[index]));
  for (const [name, deed] of Object.entries(DEEDS)) {
    const times = folders.map((): number[] => []);
    // The sizes take turns, so that a busy machine slows both alike.
    for (const round of range(ROUNDS)) {
      for (const [index, folder] of folders.entries()) {
        const began = performance.now();
        await usingDatabase(folder, (database) => deed(database, round));
        times[index].push(performance.now() - began);
      }
    }
    const [few, many] = times.map(median);
    console.log(
      `${name}: ${few.toFixed(2)} ms at ${SIZES[0]} games, ${many.toFixed(2)} ms at ${SIZES[1]}: ${(many / few).toFixed(2)}×`,
    );
    if (many > MOST_GROWTH * few) process.exitCode = 1;
  }
} finally {
  await rm(scratch, { recursive: true, force: true });
}
