import { distinctNames, type GameDefinition, lineUp } from '@parlor/arena';
import type { ListedMap, NamedMap } from '@parlor/arena/maps';
import { planRun, type Run } from '@parlor/arena/runs';
import { accept, range, refuse, type Result } from '@parlor/core';
import * as z from 'zod';
import { stepped } from '../stage/index.ts';
import {
  choiceField,
  countField,
  digitsEntry,
  type Field,
  settingFields,
  settingsOf,
} from '../widgets/index.ts';

type Bounds = readonly [least: number, most: number];

interface Limits {
  readonly players: Bounds;
  readonly games: Bounds;
  /** What the form steps through; the first is where it opens. */
  readonly usualGames: readonly string[];
}

/** On maps it is the classic tournament, which is small enough to follow game by game. */
const ON_MAPS: Limits = { players: [2, 4], games: [1, 5], usualGames: ['3', '4', '5', '1', '2'] };
const WITHOUT_MAPS: Limits = {
  players: [2, 6],
  games: [1, 10_000_000],
  usualGames: ['1200', '12000', '120000', '6', '12', '120'],
};
const MAPS: Bounds = [1, 5];
const USUAL_MAPS = 3;
const TURNS: Bounds = [10, 50];
const USUAL_TURNS = ['30', '40', '50', '10', '20'];

/** A tournament form's rows, as typed. */
interface TournamentForm {
  /** Each map's file, or its name if it is built in. */
  readonly maps: readonly string[];
  readonly players: readonly string[];
  readonly games: string;
  readonly maxTurns: string;
  readonly settings: Readonly<Record<string, string>>;
}

function limitsOf({ maps, source, seats: [least] }: GameDefinition): Limits {
  if (source === undefined) return maps ? ON_MAPS : WITHOUT_MAPS;
  // Nobody knows how long a game file's games take, so its form opens on few.
  const usualGames = ['120', '1200', '12000', '120000', '6', '12'];
  return {
    ...WITHOUT_MAPS,
    players: [Math.max(2, least), Math.max(WITHOUT_MAPS.players[1], least)],
    usualGames,
  };
}

const botsOf = (game: GameDefinition): string[] => game.bots.map(({ name }) => name);
const idOf = ({ file, name }: ListedMap<unknown>): string => file ?? name;

/** Reads the form as it was last left, or gives the one that a game opens on. */
export function tournamentFormSchema(game: GameDefinition): z.ZodCatch<z.ZodType<TournamentForm>> {
  const { players, usualGames } = limitsOf(game);
  const { maps } = game;
  const honest = game.bots.filter(({ cheats }) => !cheats).map(({ name }) => name);
  const usualCount = game.source === undefined ? 3 : players[0];
  return z
    .object({
      maps: z
        .array(z.string())
        .min(maps ? MAPS[0] : 0)
        .max(maps ? MAPS[1] : 0),
      players: z
        .array(z.enum(botsOf(game)))
        .min(players[0])
        .max(players[1]),
      games: z.string(),
      maxTurns: z.string(),
      settings: z.record(z.string(), z.string()),
    })
    .catch({
      maps: [...(maps?.builtIn.keys() ?? [])].slice(0, USUAL_MAPS),
      players: resized([], usualCount, honest),
      games: usualGames[0],
      maxTurns: USUAL_TURNS[0],
      settings: {},
    });
}

/** A longer list takes options that it doesn't hold yet, while there are any. */
function resized(chosen: readonly string[], count: number, options: readonly string[]): string[] {
  const offered = [...chosen, ...options.filter((option) => !chosen.includes(option))];
  return range(count).map((index) => offered[index % offered.length]);
}

function mapFields(
  chosen: readonly string[],
  listed: readonly ListedMap<unknown>[],
  set: (maps: string[]) => void,
): Field[] {
  const ids = listed.map(idOf);
  return [
    {
      ...countField('maps', MAPS, chosen.length, (count) => set(resized(chosen, count, ids))),
      hint: `From ${MAPS.join(' to ')} maps. The same players meet on each.`,
    },
    ...chosen.map((id, index): Field => ({
      label: `  map ${index + 1}`,
      shown: [listed.find((map) => idOf(map) === id)?.name ?? id],
      hint: 'A built-in map, or one in your maps folder.',
      step: (by) => ids.length > 0 && set(chosen.with(index, ids[stepped(ids.indexOf(id), by, ids.length)])),
    })),
  ];
}

function playerFields(
  game: GameDefinition,
  chosen: readonly string[],
  set: (players: string[]) => void,
): Field[] {
  const bots = botsOf(game);
  return [
    {
      ...countField('players', limitsOf(game).players, chosen.length, (count) =>
        set(resized(chosen, count, bots)),
      ),
      hint: 'The seats are rotated, so that each player gets the same luck in turn.',
    },
    ...chosen.map((player, index): Field => ({
      ...choiceField(`  player ${index + 1}`, bots, player, (other) => set(chosen.with(index, other))),
      hint: game.bots.find(({ name }) => name === player)?.summary,
    })),
  ];
}

export function tournamentFields(
  game: GameDefinition,
  form: TournamentForm,
  listed: readonly ListedMap<unknown>[],
  rules: readonly Field[],
  setForm: (form: TournamentForm) => void,
): Field[] {
  const { maps: format, takesTurnLimit, settings } = game;
  const { games, usualGames } = limitsOf(game);
  const numberField = (
    label: string,
    key: 'games' | 'maxTurns',
    usual: readonly string[],
    [least, most]: Bounds,
    meaning: string,
  ): Field => {
    const set = (value: string): void => setForm({ ...form, [key]: value });
    const longest = String(most).length;
    return {
      ...choiceField(label, usual, form[key], set),
      // A digit more than fits starts the number again.
      text: digitsEntry(form[key], (typed) => set(typed.length > longest ? typed.slice(-1) : typed)),
      hint: `${meaning} Type a number from ${least} to ${most}.`,
    };
  };
  return [
    ...(format ? mapFields(form.maps, listed, (maps) => setForm({ ...form, maps })) : []),
    ...playerFields(game, form.players, (players) => setForm({ ...form, players })),
    numberField('games', 'games', usualGames, games, `Games ${format ? 'on each map' : 'at each table'}.`),
    ...(takesTurnLimit
      ? [numberField('turn limit', 'maxTurns', USUAL_TURNS, TURNS, 'A game ends after this many turns.')]
      : []),
    ...rules,
    ...settingFields(settings, form.settings, (changed) => setForm({ ...form, settings: changed })),
  ];
}

function numberIn(what: string, typed: string, [least, most]: Bounds): Result<number> {
  const number = Number(typed);
  return Number.isInteger(number) && number >= least && number <= most
    ? accept(number)
    : refuse(`The ${what} must be from ${least} to ${most}.`);
}

function boardsOf<Board>(
  chosen: readonly string[],
  listed: readonly ListedMap<Board>[],
): Result<NamedMap<Board>[]> {
  const maps: NamedMap<Board>[] = [];
  for (const id of chosen) {
    const map = listed.find((candidate) => idOf(candidate) === id);
    if (map === undefined) return refuse(`The map ${id} is gone. Choose another.`);
    if (!map.board.ok) return refuse(`${map.name} cannot be played. ${map.board.reason}`);
    maps.push({ name: map.name, board: map.board.value });
  }
  const names = distinctNames(maps.map(({ name }) => name));
  return accept(maps.map(({ board }, index) => ({ name: names[index], board })));
}

/** The run that the form asks for, or what stands against it. */
export function runOf(
  game: GameDefinition,
  form: TournamentForm,
  listed: readonly ListedMap<unknown>[],
  seed: number,
): Result<Run> {
  const settings = settingsOf(game, form.settings);
  if (!settings.ok) return settings;
  const maps = boardsOf(form.maps, listed);
  if (!maps.ok) return maps;
  const games = numberIn('number of games', form.games, limitsOf(game).games);
  if (!games.ok) return games;
  const maxTurns = game.takesTurnLimit ? numberIn('turn limit', form.maxTurns, TURNS) : accept(null);
  if (!maxTurns.ok) return maxTurns;
  return planRun({
    game,
    settings: settings.value,
    players: lineUp(
      game,
      form.players.map((player) => ({ player })),
    ),
    maps: maps.value,
    gamesEach: games.value,
    maxTurns: maxTurns.value,
    seed,
  });
}
