// A week in the life of one player, which the terminal and the browser both live through.
import { setTimeout as sleep } from 'node:timers/promises';
import { scratchStore } from '@parlor/ai/testing';
import { required } from '@parlor/arena';
import { adviceFor } from '@parlor/arena/coaching';
import { GAMES } from '@parlor/arena/testing';
import { assignmentsOf, Match, replay } from '@parlor/core';
import { spellRating } from '@parlor/core/ratings';
import { quickSetup } from '@parlor/core/testing';
import { type Database, type Identity, ratingOf, reopenGame } from '@parlor/persistence';
import { inlinePool } from '@parlor/platform';
import { expect, onTestFinished, vi } from 'vitest';
import * as z from 'zod';
import { scratchReviewer } from '../reviewer.ts';

/** The week's games. They are solved in a moment. */
export const WEEK_TABLE = { game: 'mancala', players: ['you', 'greedy'], settings: { holes: '4' } };

/** What Ada, who is logged in, does on her device. Those that give a text give what the screen shows. */
export interface WeekClient {
  /** Up to her first decision. */
  startGame(): Promise<void>;
  /** At the table, after so many steps. */
  sow(hole: number, step: number): Promise<void>;
  leaveResult(): Promise<void>;
  /** The page of puzzles. */
  puzzles(): Promise<string>;
  /** Answers the one blunder that is due, and goes on to its solution. */
  answerBlunder(hole: number): Promise<string>;
  /** Asks for the answer to each of Farkle's five. It gives the last. */
  giveUpDailyFive(): Promise<string>;
  progress(): Promise<string>;
  ratings(): Promise<string>;
}

/** Monday, 1 March 2027, is day 0. The clock runs on from there. */
function setDay(day: number, hour = 18) {
  vi.setSystemTime(new Date(2027, 2, 1 + day, hour));
}

export function startWeek() {
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  setDay(0);
}

/** Vitest's own would move the fake clock. */
async function waitFor(holds: () => boolean) {
  for (let tries = 0; !holds(); tries++) {
    expect(tries, 'The game goes on').toBeLessThan(3000);
    await sleep(10);
  }
}

/** Plays perfectly, but for one blunder if that is wanted and the game has room for it. */
async function playGame(client: WeekClient, database: Database, wantsBlunder: boolean) {
  const game = GAMES.mancala;
  const dependencies = { pool: inlinePool, tables: scratchStore() };
  const latest = () => database.row(z.any(), 'SELECT coalesce(max(id), 0) AS id FROM games').id;
  const before = latest();
  await client.startGame();
  let blunder: { played: number; best: number } | undefined;
  // A game is stored from its first step on.
  const stored = () =>
    latest() === before
      ? new Match(game, quickSetup(game, assignmentsOf(WEEK_TABLE.settings)))
      : required(replay(game, reopenGame(database, game, latest()).record));
  for (let match = stored(); match.actor !== undefined;) {
    const step = match.steps.length;
    const { options } = await adviceFor(game, match, dependencies);
    const [best, worst] = [options[0], options[options.length - 1]];
    const errs = wantsBlunder && !blunder && best.value - worst.value >= game.coach.scale.blunder;
    if (errs) blunder = { played: worst.action.hole, best: best.action.hole };
    await client.sow((errs ? worst : best).action.hole, step);
    await waitFor(() => {
      match = stored();
      return (
        match.steps.length > step && (match.actor === undefined || match.terms.rights[match.actor].person)
      );
    });
  }
  await client.leaveResult();
  await scratchReviewer(database).catchUp();
  return blunder;
}

export async function liveWeek(client: WeekClient, database: Database, ada: Identity) {
  let [blunder, games] = [undefined, 0];
  for (; blunder === undefined; games++) blunder = await playGame(client, database, true);
  expect(await client.puzzles()).toContain('The next comes back tomorrow');
  expect(await client.giveUpDailyFive()).toContain('A streak of 1 day');

  setDay(1, 7);
  expect(await client.puzzles()).toContain('1 is back today');
  expect(await client.answerBlunder(blunder.played)).toContain('It comes back in 2 days');
  expect(await client.giveUpDailyFive()).toContain('A streak of 2 days');

  setDay(2, 23);
  expect(await client.puzzles()).toMatch(/A streak of 2 days[^]*The next comes back tomorrow/);
  await playGame(client, database, false);

  setDay(3);
  expect(await client.puzzles()).toMatch(/start a streak[^]*1 is back today/);
  expect(await client.answerBlunder(blunder.played)).toContain('It comes back in 4 days');

  for (const [day, wait] of [
    [4, 'in 3 days'],
    [5, 'in 2 days'],
    [6, 'tomorrow'],
  ] as const) {
    setDay(day);
    expect(await client.puzzles()).toContain(`The next comes back ${wait}`);
  }
  await playGame(client, database, false);

  setDay(7);
  expect(await client.answerBlunder(blunder.best)).toContain('it will not come back');
  expect(await client.puzzles()).not.toMatch(/back today|comes back (tomorrow|in)/);
  const progress = await client.progress();
  expect(progress).toMatch(new RegExp(`Cost a decision[^]*${games + 2} games, .* to `));
  expect(progress).toContain('1 blunder');
  const rating = ratingOf(database, ada, 'mancala');
  expect(rating?.ratedGames).toBe(games + 2);
  const ratings = await client.ratings();
  expect(ratings).toMatch(/Ada[^]*Mancala/);
  expect(ratings).toContain(spellRating(rating));
}
