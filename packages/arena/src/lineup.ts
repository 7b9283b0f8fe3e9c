import type { BotKind, SolverTables, SolverTableSpec } from '@parlor/ai';
import {
  type Bot,
  chooseName,
  folded,
  type GameTypes,
  type Match,
  PERSON,
  type Seat,
  type Seating,
  type SettingValues,
  type Terms,
} from '@parlor/core';
import { WrongCall } from '@parlor/platform';
import type { GameDefinition } from './game-definition.ts';
import { required } from './options.ts';

/** A player as asked for: `PERSON` or a bot's name, and perhaps the name to show. */
interface Entry {
  readonly player: string;
  readonly name?: string;
}

/** Repeated names become `name`, `name#2`, … */
export function distinctNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let distinct = name;
    for (let copy = 2; taken.has(folded(distinct)); copy++) distinct = `${name}#${copy}`;
    taken.add(folded(distinct));
    return distinct;
  });
}

const kindOf = <T extends GameTypes>(game: GameDefinition<T>, player: string): BotKind<T> | undefined =>
  game.bots.find(({ name }) => name === player);

/** Whether the seat is played by a program: neither a person nor a built-in bot. */
export const isOutside = (game: GameDefinition, { player, rights }: Seating): boolean =>
  !rights.person && kindOf(game, player) === undefined;

/** Marks the `player` of an outside bot that has a built-in bot's name. No name may hold a #. */
const OUTSIDE_MARK = '#outside';

/** The name under which the seat's outside bot was given. */
export const outsideNameOf = ({ player }: Pick<Seating, 'player'>): string =>
  player.replace(OUTSIDE_MARK, '');

/** A seat's `player`, marked if one of the outside bots has taken the name of a built-in one. */
export const markedPlayer = (
  game: GameDefinition,
  player: string,
  outside: readonly { readonly name: string }[],
): string =>
  kindOf(game, player) && outside.some(({ name }) => name === player) ? player + OUTSIDE_MARK : player;

interface Entrants {
  readonly people?: boolean;
  readonly outside?: readonly { readonly name: string }[];
}

/** PowerShell hands on a bare a,b as "a b". */
function refuseSpacedList(typed: string, known: readonly string[]): void {
  const isKnown = (name: string): boolean => known.some((other) => folded(other) === folded(name));
  const names = typed.split(' ');
  if (!isKnown(typed) && names.every(isKnown))
    throw new WrongCall(
      `Put commas between players, and in PowerShell quotes round them: "${names.join()}".`,
    );
}

/** Finds each player among the game's bots, in any letter case, and gives its seat a name and rights. */
export function lineUp(
  game: GameDefinition,
  entries: readonly Entry[],
  { people = false, outside = [] }: Entrants = {},
): Seating[] {
  const isOutsideName = (wanted: string): boolean =>
    outside.some(({ name }) => folded(name) === folded(wanted));
  const builtIn = game.bots.filter(({ name }) => !isOutsideName(name));
  const known = [...(people ? [PERSON] : []), ...[...outside, ...builtIn].map(({ name }) => name)];
  for (const { player } of entries) refuseSpacedList(player, known);
  const players = entries.map(({ player }) => required(chooseName(people ? 'player' : 'bot', player, known)));
  const unnamed = (index: number): string =>
    players[index] === PERSON ? `Player ${index + 1}` : players[index];
  const names = distinctNames(entries.map(({ name }, index) => name?.trim() || unnamed(index)));
  return players.map((player, index) => ({
    name: names[index],
    player: markedPlayer(game, player, outside),
    rights: { person: player === PERSON, cheat: kindOf(game, player)?.cheats ?? false },
  }));
}

/** Why a built-in bot cannot play on these terms, or undefined. */
export const botRefusal = (game: GameDefinition, player: string, terms: Terms): string | undefined =>
  kindOf(game, player)?.checkTerms?.(terms);

/** The tables that these players need. */
export function tablesFor(
  game: GameDefinition,
  settings: SettingValues,
  seats: readonly Pick<Seating, 'player'>[],
): SolverTableSpec[] {
  return seats.flatMap(({ player }) => kindOf(game, player)?.tables?.(settings) ?? []);
}

export function makeBot<T extends GameTypes>(
  game: GameDefinition<T>,
  player: string,
  terms: Terms<T>,
  seat: Seat,
  tables: SolverTables,
): Bot<T> {
  const kind = kindOf(game, player);
  if (kind === undefined) throw new Error(`${player} was seated, but is no bot of ${game.name}.`);
  return kind.create(terms, seat, tables);
}

/** A new bot for one seat of one match. */
export function botFor(game: GameDefinition, match: Match, seat: Seat, tables: SolverTables = {}): Bot {
  return makeBot(game, match.setup.seats[seat].player, match.terms, seat, tables);
}
