import { type BotKind, BOTS, type Tables, type TableSpec } from '@parlor/ai';
import {
  type Bot,
  chooseName,
  folded,
  type GameId,
  type Match,
  PERSON,
  type Seat,
  type Seating,
  type Terms,
  type TypesOf,
} from '@parlor/core';
import { WrongCall } from '@parlor/platform';
import { required } from './required.ts';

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

const kindOf = <K extends GameId>(game: K, player: string): BotKind<TypesOf[K]> | undefined =>
  BOTS[game].find(({ name }) => name === player);

/** Whether the seat is played by a program: neither a person nor a built-in bot. */
export const isOutside = (game: GameId, { player, rights }: Seating): boolean =>
  !rights.person && kindOf(game, player) === undefined;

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
  game: GameId,
  entries: readonly Entry[],
  { people = false, outside = [] }: Entrants = {},
): Seating[] {
  const known = [...(people ? [PERSON] : []), ...[...outside, ...BOTS[game]].map(({ name }) => name)];
  for (const { player } of entries) refuseSpacedList(player, known);
  const players = entries.map(({ player }) => required(chooseName(people ? 'player' : 'bot', player, known)));
  const unnamed = (index: number): string =>
    players[index] === PERSON ? `Player ${index + 1}` : players[index];
  const names = distinctNames(entries.map(({ name }, index) => name?.trim() || unnamed(index)));
  return players.map((player, index) => ({
    name: names[index],
    player,
    rights: { person: player === PERSON, cheat: kindOf(game, player)?.cheats ?? false },
  }));
}

/** The tables that these players need. */
export function tablesFor<K extends GameId>(
  game: K,
  settings: TypesOf[K]['settings'],
  seats: readonly Seating[],
): TableSpec[] {
  return seats.flatMap(({ player }) => kindOf(game, player)?.tables?.(settings) ?? []);
}

export function makeBot<K extends GameId>(
  game: K,
  player: string,
  terms: Terms<TypesOf[K]>,
  seat: Seat,
  tables: Tables,
): Bot<TypesOf[K]> {
  const kind = kindOf(game, player);
  if (kind === undefined) throw new Error(`${player} was seated, but is no bot of ${game}.`);
  return kind.create(terms, seat, tables);
}

/** A new bot for one seat of one match. */
export function botFor<K extends GameId>(
  game: K,
  match: Match<TypesOf[K]>,
  seat: Seat,
  tables: Tables = {},
): Bot<TypesOf[K]> {
  return makeBot(game, match.setup.seats[seat].player, match.terms, seat, tables);
}
