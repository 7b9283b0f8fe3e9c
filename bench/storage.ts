// Times a login and the leaderboard at 10,000 and at 100,000 stored games, and a profile at 100 and 10,000 of its own.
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
  countUnreviewed,
  createUser,
  type Database,
  finishedGames,
  gamesPlayedBy,
  gameToReview,
  identify,
  type Identity,
  leaderboard,
  logIn,
  ownProfile,
  type SeatResult,
  signUp,
  startGame,
  storedProgress,
  storeReview,
  usingDatabase,
} from '@parlor/persistence';
import { median } from './support/measure.ts';

const PROFILES = 50;
const ROUNDS = 300;
const PAGE = 40;
const GAMES = await listGames();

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
  const records = GAMES.map(playedRecord);
  for (const index of range(games)) {
    const record = records[Math.floor(index / PROFILES) % records.length];
    const seated = [index, index + 1 + (index % 7)].map((place) => people[place % PROFILES]);
    const ending = record.outcome ? { outcome: record.outcome } : undefined;
    startGame(database, record, seated).add(record.steps[record.steps.length - 1], true, ending);
  }
}

/** Of the size of a real one, since a profile takes as long to read whatever the figures are. */
const madeUpResult = (index: number): SeatResult => ({
  review: {
    ...{ decisions: 36, bestMoves: 28, cost: 10 + (index % 13), luck: (index % 41) - 20, exact: true },
    slips: range(8).map((slip) => ({ kind: `slip ${slip % 4}`, cost: 2 })),
    blunders: [{ step: 3, cost: 7, exact: true }],
  },
  entries: [{ rules: '', kind: 'score', value: 150 + (index % 151) }],
});

/** One profile's reviewed games of Yatzy. */
async function fillProfile(database: Database, games: number): Promise<void> {
  const admin = await signUp(database, { firstName: '', lastName: '', username: 'admin', password: 'bench' });
  const [record] = GAMES.filter(({ name }) => name === 'yatzy').map(playedRecord);
  if (admin === undefined || record.outcome === null) throw new Error('No profile, or no finished game.');
  await createUser(database, admin, { firstName: '', lastName: '', username: 'player' }, 'player');
  const who = await identify(database, 'player');
  for (const index of range(games)) {
    const saved = startGame(database, record, [who]);
    saved.add(record.steps[record.steps.length - 1], true, { outcome: record.outcome });
    const stored = gameToReview(database, saved.id);
    if (stored) storeReview(database, stored, () => madeUpResult(index));
  }
}

interface Trial {
  readonly sizes: readonly [few: number, many: number];
  readonly fill: (database: Database, games: number) => Promise<void>;
  /** Each opens the file anew. */
  readonly deeds: Readonly<Record<string, (database: Database, round: number) => unknown>>;
}

/** The logins are without a password, whose fixed cost would hide any growth. */
const TRIALS: Readonly<Record<string, Trial>> = {
  household: {
    sizes: [10_000, 100_000],
    fill,
    deeds: {
      login: async (database, round) => {
        const { upTo } = logIn(database, await identify(database, `player ${round % PROFILES}`));
        return finishedGames(database, upTo - PAGE, upTo);
      },
      leaderboard: (database) => leaderboard(database),
    },
  },
  profile: {
    sizes: [100, 10_000],
    fill: fillProfile,
    deeds: {
      profile: async (database) => {
        const who = await identify(database, 'player');
        const history = gamesPlayedBy(database, who, Number.MAX_SAFE_INTEGER, PAGE);
        return [
          ownProfile(database, who),
          history,
          countUnreviewed(database, who),
          storedProgress(database, who),
        ];
      },
    },
  },
};

async function run({ sizes, fill, deeds }: Trial, scratch: string): Promise<void> {
  const folders = sizes.map((size) => join(scratch, String(size)));
  for (const [index, folder] of folders.entries())
    await usingDatabase(folder, (database) => fill(database, sizes[index]));
  for (const [name, deed] of Object.entries(deeds)) {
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
      `${name}: ${few.toFixed(2)} ms at ${sizes[0]} games, ${many.toFixed(2)} ms at ${sizes[1]}: ${(many / few).toFixed(2)}×`,
    );
  }
}

const named = process.argv.slice(2);
const scratch = await mkdtemp(join(tmpdir(), 'parlor-bench-'));
try {
  for (const [name, trial] of Object.entries(TRIALS))
    if (named.length === 0 || named.includes(name)) await run(trial, join(scratch, name));
} finally {
  await rm(scratch, { recursive: true, force: true });
}
