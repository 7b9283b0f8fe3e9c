import { randomBytes, randomInt } from 'node:crypto';
import { distinctNames, type GameDefinition, lineUp } from '@parlor/arena';
import {
  accept,
  drawBoard,
  drawOrder,
  type GameRecord,
  KEY_BYTES,
  type MatchSetup,
  PERSON,
  printable,
  refuse,
  type Result,
  type Seat,
  type Seating,
  settingValuesSchema,
} from '@parlor/core';
import type { ResumedGame } from '@parlor/persistence';
import * as z from 'zod';
import type { TablePlan } from './plan.ts';

const SEEDS = 2 ** 48 - 1;

const seatSchema = z.object({
  name: z.string(),
  player: z.string(),
  rights: z.object({ person: z.boolean(), cheat: z.boolean() }),
  /** Its place in the plan's list of players. People sit down in that order. */
  place: z.int(),
  /** The client that holds a person's seat. */
  member: z.string().optional(),
  profile: z.object({ id: z.int(), username: z.string().optional() }).optional(),
  /** The bot that plays for its person. */
  standIn: z.string().optional(),
  hints: z.int().optional(),
  tutor: z.boolean().optional(),
  askToDefend: z.boolean().optional(),
  wantsRematch: z.boolean().optional(),
});

/** All that a table needs to go on after a restart, besides its game's steps. It holds the key to the dice. */
export const tableStateSchema = z.object({
  game: z.string(),
  round: z.int(),
  settings: settingValuesSchema,
  board: z.unknown(),
  maxTurns: z.int().nullable(),
  rulesVersion: z.int().optional(),
  seed: z.int(),
  key: z.string().optional(),
  /** In the order of play. */
  seats: z.array(seatSchema).readonly(),
  hints: z.boolean(),
  openCards: z.boolean(),
  assisted: z.boolean(),
  /** The places among the steps of those that were hinted, warned of or undone. It only grows. */
  helped: z.array(z.int()).readonly().optional(),
  /** The stored game, which is made at its first step. */
  gameId: z.int().nullable(),
});

export type TableState = Readonly<z.infer<typeof tableStateSchema>>;
export type TableSeat = Readonly<z.infer<typeof seatSchema>>;

export const isFree = ({ rights, member }: TableSeat): boolean => rights.person && member === undefined;

/** A loop, since it runs for every client at every step, and `flatMap` is slow. */
export function seatsOf({ seats }: TableState, member: string | undefined): Seat[] {
  const held: Seat[] = [];
  if (member !== undefined)
    for (let seat = 0; seat < seats.length; seat++) if (seats[seat].member === member) held.push(seat);
  return held;
}

export const withSeats = (
  state: TableState,
  changed: readonly Seat[],
  changes: Partial<TableSeat>,
): TableState => ({
  ...state,
  seats: state.seats.map((seat, index) => (changed.includes(index) ? { ...seat, ...changes } : seat)),
});

const seatingOf = ({ name, player, rights }: Seating): Seating => ({ name, player, rights });

export function setupOf({
  settings,
  board,
  maxTurns,
  rulesVersion,
  seed,
  key,
  seats,
}: TableState): MatchSetup {
  return { settings, board, maxTurns, rulesVersion, seed, key, seats: seats.map(seatingOf) };
}

/** To see a bot's cards is help. People who lay theirs open to each other are on equal terms. */
export const isAssisted = ({ assisted, openCards, seats }: TableState): boolean =>
  assisted || (openCards && seats.some(({ rights }) => !rights.person));

export const withHelp = (state: TableState, steps: readonly number[]): TableState => ({
  ...state,
  assisted: true,
  helped: [...new Set([...(state.helped ?? []), ...steps])],
});

/** A new game's luck, board and order of play. The seed of a keyed game draws only what everyone sees. */
function drawn(
  { game, settings, board, seed: given }: Pick<TablePlan, 'game' | 'settings' | 'board' | 'seed'>,
  seats: readonly TableSeat[],
): Pick<TableState, 'seed' | 'key' | 'board' | 'seats' | 'rulesVersion' | 'assisted' | 'helped' | 'gameId'> {
  const seed = given ?? randomInt(1, SEEDS);
  return {
    seed,
    key: given === undefined ? randomBytes(KEY_BYTES).toString('hex') : undefined,
    board: board ?? drawBoard(game, settings, seed),
    // A score pad keeps the order in which its players were named.
    seats: game.pad ? seats : drawOrder(seats, seed),
    rulesVersion: game.rulesVersion,
    assisted: false,
    helped: undefined,
    gameId: null,
  };
}

export function firstState(plan: TablePlan): TableState {
  const { game, settings, maxTurns, players, hints = true, openCards = false } = plan;
  const seats = players.map((seating, place) => ({ ...seating, place }));
  return { game: game.name, round: 1, settings, maxTurns, hints, openCards, ...drawn(plan, seats) };
}

/** The same people and bots in a new game. A seeded game without a new seed gets a key. */
export function rematchState(game: GameDefinition, state: TableState, seed: number | undefined): TableState {
  const seats = state.seats
    .toSorted((one, other) => one.place - other.place)
    .map((seat) => ({
      ...seat,
      standIn: seat.wantsRematch ? undefined : seat.standIn,
      hints: undefined,
      wantsRematch: undefined,
    }));
  const plan = { game, settings: state.settings, board: game.maps && state.board, seed };
  return { ...state, round: state.round + 1, ...drawn(plan, seats) };
}

/** A game under way, with one client in every person's seat. */
function stateOf(
  record: GameRecord,
  member: string,
  profiles: ResumedGame['profiles'] = [],
): Omit<TableState, 'assisted' | 'gameId'> {
  const { game, settings, board, maxTurns, rulesVersion, seed, key } = record;
  const seats = record.seats.map((seating, place): TableSeat => {
    const id = profiles.at(place)?.id;
    const person = seating.rights.person && { member, profile: id === undefined ? undefined : { id } };
    return { ...seating, place, ...person };
  });
  const frame = { game, settings, board, maxTurns, rulesVersion, seed, key };
  return { ...frame, round: 1, seats, hints: true, openCards: false };
}

export function resumedState({ record, saved, profiles, assisted }: ResumedGame, member: string): TableState {
  return { ...stateOf(record, member, profiles), assisted, gameId: saved.id };
}

/** Its dice are known and its first moves are another game's, so it is not ranked and belongs to no profile. */
export function playedOnState(record: GameRecord, member: string): TableState {
  return { ...stateOf(record, member), assisted: true, gameId: null };
}

/** The name, or `name#2` where another seat has it. */
function freeName({ seats }: TableState, seat: Seat, name: string): string {
  const taken = seats.flatMap((other, index) => (index === seat || isFree(other) ? [] : [other.name]));
  return distinctNames([...taken, name])[taken.length];
}

/** Seats a person in the first free seat of the plan. */
export function seated(
  state: TableState,
  member: string,
  typed: string,
  profile: TableSeat['profile'],
): Result<{ state: TableState; seat: Seat }> {
  const [free] = state.seats.filter(isFree).sort((one, other) => one.place - other.place);
  if (free === undefined) return refuse('Every seat is taken. You can watch.');
  if (profile && state.seats.some((other) => other.profile?.id === profile.id))
    return refuse('A profile can take only one seat.');
  const seat = state.seats.indexOf(free);
  const name = freeName(state, seat, printable(typed).trim() || `Player ${free.place + 1}`);
  return accept({ seat, state: withSeats(state, [seat], { member, name, profile }) });
}

/** Before the start: gives the seat to a bot or, with `PERSON`, frees it. */
export function reseated(game: GameDefinition, state: TableState, seat: Seat, player: string): TableState {
  const [seating] = lineUp(game, [{ player }], { people: player === PERSON });
  const fresh = { ...seating, name: freeName(state, seat, seating.name), place: state.seats[seat].place };
  return { ...state, seats: state.seats.with(seat, fresh) };
}
