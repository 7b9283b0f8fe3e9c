import { createHash } from 'node:crypto';
import {
  accept,
  checkSetup,
  drawBoard,
  grouped,
  range,
  refuse,
  type Result,
  type Seating,
  type SettingValues,
  spellSetting,
  termsOf,
} from '@parlor/core';
import type { GameDefinition } from '../game-definition.ts';
import { botRefusal, distinctNames } from '../lineup.ts';
import { hasOutsideBots } from './batch.ts';
import { revisionsOf } from './revisions.ts';
import { asJson, type Run } from './run.ts';
import { Schedule } from './schedule.ts';

export const MOST_GAMES_IN_RUN = 1_000_000_000;
/** Games in a simulation. */
export const USUAL_COUNT = 10_000;
export const MOST_PLAYERS = 100;
const MOST_GAUNTLET_ENTRIES = 1000;
const MOST_GROUPS = 100_000;
const ID_LENGTH = 8;
/** Starting a Python bot costs about as much as this many of its quick games. */
const GAMES_FOR_A_START = 10;
/** A short run still has work for several workers, and shows progress. */
const MOST_PART_OF_RUN = 1 / 8;

/** For each map and group: whole blocks at tables of two to six. In a sequential test it is the cap. */
export const usualGames = (sequential: boolean): number => (sequential ? 120_000 : 120);

type Needed = 'game' | 'settings' | 'players' | 'gamesEach' | 'seed';

/** A run as asked for. By default a table seats as many players as the game allows, and in a gauntlet as few. */
type RunRequest = Pick<Run, Needed> & Partial<Omit<Run, Needed | 'id' | 'firstBatch' | 'revisions'>>;

/** Fills a table with copies of the last player. */
export function withCopies(players: readonly Seating[], seats: number): readonly Seating[] {
  const table = range(seats).map((seat) => players[Math.min(seat, players.length - 1)]);
  const names = distinctNames(table.map(({ name }) => name));
  return table.map((seating, seat) => ({ ...seating, name: names[seat] }));
}

function checkSimulation({ game, players, gamesEach }: RunRequest): string | undefined {
  if (game.solitaire === undefined) return `${game.title} cannot be played alone.`;
  if (players.length !== 1) return `A simulation takes one player, not ${players.length}.`;
  return gamesEach < 1 ? 'The count must be 1 or more.' : undefined;
}

function checkGauntlet({ players, sprt }: RunRequest, opponents: number, seats: number): string | undefined {
  const entries = players.length - opponents;
  if (entries < 1 || entries > MOST_GAUNTLET_ENTRIES)
    return `A gauntlet takes 1 to ${grouped(MOST_GAUNTLET_ENTRIES)} entries, not ${entries}.`;
  if (opponents > MOST_PLAYERS) return `A gauntlet takes up to ${MOST_PLAYERS} opponents, not ${opponents}.`;
  if (opponents < seats - 1)
    return `${seats} seats need at least ${seats - 1} opponents in the gauntlet, not ${opponents}. A name may be repeated.`;
  return sprt ? 'A sequential test has no gauntlet. Leave out one of the two.' : undefined;
}

function checkTournament(request: RunRequest, seats: number): string | undefined {
  const { game, players, opponents } = request;
  const refusal = opponents === undefined ? undefined : checkGauntlet(request, opponents, seats);
  if (refusal !== undefined) return refusal;
  if (opponents === undefined && (players.length < 2 || players.length > MOST_PLAYERS))
    return `A tournament takes 2 to ${MOST_PLAYERS} players, not ${players.length}.`;
  const {
    title,
    seats: [least, most],
  } = game;
  if (most < 2) return `${title} is played alone. Use parlor simulate.`;
  const fewest = Math.max(2, least);
  if (seats >= fewest && seats <= most) return undefined;
  return `A table in a ${title} tournament has ${fewest === most ? most : `${fewest} to ${most}`} seats, not ${seats}.`;
}

function checkSize(run: Omit<Run, 'id'>): string | undefined {
  const { players, seats, sprt } = run;
  if (players.length < seats)
    return `${seats} seats need at least ${seats} players, not ${players.length}. A name may be repeated.`;
  if (sprt && (players.length > seats || players.slice(2).some(({ player }) => player !== players[1].player)))
    return 'A sequential test takes two players: the candidate, then the baseline. Copies of the baseline fill any other seats.';
  const { groups, games } = new Schedule(run);
  if (groups > MOST_GROUPS)
    return `${players.length} players make more than the limit of ${grouped(MOST_GROUPS)} tables of ${seats}. Use fewer seats.`;
  if (games > MOST_GAMES_IN_RUN)
    return `That makes ${grouped(games)} games, and the limit is ${grouped(MOST_GAMES_IN_RUN)}.`;
  return undefined;
}

function checkBoards(run: Omit<Run, 'id'>): string | undefined {
  const { game, settings, maxTurns, seed, maps } = run;
  const check = (board: unknown): string | undefined =>
    checkSetup(game, { settings, board, maxTurns, seed, seats: run.players.slice(0, run.seats) });
  if (maps.length === 0) return check(drawBoard(game, settings, seed));
  for (const { name, board } of maps) {
    const refusal = check(board);
    if (refusal !== undefined) return refusal.includes(name) ? refusal : `On ${name}: ${refusal}`;
  }
  return undefined;
}

function checkBots({
  game,
  settings,
  maxTurns,
  seed,
  maps,
  players,
  seats,
}: Omit<Run, 'id'>): string | undefined {
  const board = maps.at(0)?.board ?? drawBoard(game, settings, seed);
  const terms = termsOf({ settings, board, maxTurns, seed, seats: players.slice(0, seats) });
  return players.map(({ player }) => botRefusal(game, player, terms)).find(Boolean);
}

/**
 * No outside bot's process outlives its batch, or what it remembers would depend on the workers. Many groups
 * spread a batch over many bots, so the first batch must be large enough to repay their starts.
 */
function withFirstBatch(run: Omit<Run, 'id'>): Omit<Run, 'id'> {
  const { groups, blocks } = new Schedule(run);
  if (groups === 1 || !hasOutsideBots(run)) return run;
  const repaying = run.opponents
    ? blocks / (run.players.length - run.opponents)
    : Math.min(groups, (GAMES_FOR_A_START * run.players.length) / run.seats);
  return { ...run, firstBatch: Math.ceil(Math.min(repaying, blocks * MOST_PART_OF_RUN)) };
}

export const idOf = (plan: object): string =>
  createHash('sha256').update(JSON.stringify(plan)).digest('hex').slice(0, ID_LENGTH);

function settingsInId(
  { settings: { defaults }, firstSettings }: GameDefinition,
  settings: SettingValues,
): object {
  const counts = (key: string): boolean =>
    firstSettings?.includes(key) !== false || spellSetting(settings[key]) !== spellSetting(defaults[key]);
  return Object.fromEntries(Object.entries(settings).filter(([key]) => counts(key)));
}

/** Checks all that can be known before the first game. One player in one seat makes a simulation. */
export function planRun(request: RunRequest): Result<Run> {
  const { game, settings, players, gamesEach, seed, maps = [], maxTurns = null, sprt = null } = request;
  const { independent = false, records = false, watch = false, timeMs, opponents } = request;
  const { seats = opponents ? Math.max(2, game.seats[0]) : Math.min(players.length, game.seats[1]) } =
    request;
  const wrongSize = request.seats === 1 ? checkSimulation(request) : checkTournament(request, seats);
  if (wrongSize !== undefined) return refuse(wrongSize);
  const run: Omit<Run, 'id'> = {
    game,
    settings,
    players: sprt && players.length === 2 ? withCopies(players, seats) : players,
    maps,
    seats,
    gamesEach,
    maxTurns,
    seed,
    independent,
    sprt,
    records,
    watch,
    ...(opponents !== undefined && { opponents }),
    ...(timeMs !== undefined && { timeMs }),
    ...(request.gauged && { gauged: true }),
    ...revisionsOf({ game, players, seats }),
  };
  const refusal = checkSize(run) ?? checkBoards(run) ?? checkBots(run);
  if (refusal !== undefined) return refuse(refusal);
  const planned = withFirstBatch(run);
  return accept({ id: idOf({ ...asJson(planned), settings: settingsInId(game, settings) }), ...planned });
}
