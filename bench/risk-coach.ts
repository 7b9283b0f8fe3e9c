// Whether Risk's coach can be believed: how a bot fares that always plays its first hint, and what its reviews say of
// each level. Arguments: [games against three `hard`] [mixed games to review] [seed].
import { coachOf, loadGame } from '@parlor/arena';
import { reviewRecord } from '@parlor/arena/coaching';
import { type Account, SolverCache } from '@parlor/ai';
import {
  type Bot,
  drawBoard,
  drawOrder,
  Match,
  percent,
  playOut,
  range,
  recordOf,
  seedAt,
  sum,
  winnerOf,
} from '@parlor/core';
import { inlinePool } from '@parlor/platform';
import { inScratchFolder } from './support/measure.ts';

const FOLLOWER = 'follower';
const LEVELS = ['easy', 'medium', 'hard', 'master'];

const [contests = 200, reviews = 100, runSeed = 1] = process.argv.slice(2).map(Number);
const game = await loadGame('risk');
const coach = coachOf(game);

function botAt({ terms }: Match, name: string, seat: number): Bot {
  const kind = game.bots.find((bot) => bot.name === name);
  return (
    kind?.create(terms, seat, {}) ?? {
      decide: (view) => coach.advise({ terms, seat, view }, {}).options[0].action,
    }
  );
}

function played(players: readonly string[], seed: number): Match {
  const settings = game.settings.defaults;
  const seats = players.map((player) => ({ name: player, player, rights: { person: false, cheat: false } }));
  const match = new Match(game, {
    settings,
    board: drawBoard(game, settings, seed),
    maxTurns: null,
    seats,
    seed,
  });
  playOut(
    match,
    players.map((name, seat) => botAt(match, name, seat)),
  );
  return match;
}

/** "12.3% ± 1.0%": the mean, and its standard error. */
function meanOf(values: readonly number[]): string {
  const mean = sum(values) / values.length;
  const variance = sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1);
  return `${percent(mean, 1)} ± ${percent(Math.sqrt(variance / values.length), 1)}`;
}

function compareFollower(): void {
  const [master, follower] = ['master', FOLLOWER].map((player) =>
    range(contests).map((index) => {
      const seat = index % 4;
      const { outcome, steps } = played(
        range(4).map((other) => (other === seat ? player : 'hard')),
        seedAt(runSeed, 0, index),
      );
      return { won: Number(outcome && winnerOf(outcome) === seat), steps: JSON.stringify(steps) };
    }),
  );
  const alike = master.filter(({ steps }, index) => steps === follower[index].steps).length;
  console.log(`Wins in ${contests} games against three hard, on the same seeds, with their standard errors:`);
  console.table({
    master: meanOf(master.map(({ won }) => won)),
    'first hint': meanOf(follower.map(({ won }) => won)),
    difference: meanOf(follower.map(({ won }, index) => won - master[index].won)),
    'games alike in every step': alike,
  });
}

async function reviewLevels(folder: string): Promise<void> {
  const dependencies = { pool: inlinePool, tables: new SolverCache({ folder, pool: inlinePool }) };
  const accounts: (Account & { level: string; aMove: number })[] = [];
  const seconds = [];
  for (const index of range(reviews)) {
    const seed = seedAt(runSeed, 1, index);
    const players = drawOrder(LEVELS, seed);
    const record = recordOf(played(players, seed));
    const began = process.cpuUsage();
    const review = await reviewRecord(game, record, dependencies);
    const { user, system } = process.cpuUsage(began);
    seconds.push((user + system) / 1e6);
    for (const [seat, level] of players.entries()) {
      const costs = review.decisions.filter((made) => made.seat === seat).map(({ cost }) => cost);
      accounts.push({ level, ...review.accounts[seat], aMove: sum(costs) / costs.length });
    }
  }
  console.log(`Each level's mean account over ${reviews} games of all four, with its standard error:`);
  const columns = ['luck', 'mistakes', 'aMove', 'gifts', 'unexplained', 'result'] as const;
  const rows = LEVELS.map((level) => {
    const own = accounts.filter((account) => account.level === level);
    return [
      level,
      Object.fromEntries(columns.map((name) => [name, meanOf(own.map((account) => account[name]))])),
    ];
  });
  console.table(Object.fromEntries(rows));
  const [mean, most] = [sum(seconds) / reviews, Math.max(...seconds)].map((time) => time.toFixed(1));
  console.log(`A review took ${mean} s of processor time on average, and ${most} s at most.`);
}

if (contests > 0) compareFollower();
if (reviews > 0) await inScratchFolder(reviewLevels);
