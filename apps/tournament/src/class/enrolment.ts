import { createHash } from 'node:crypto';
import type { GameDefinition } from '@parlor/arena';
import { checkBotName, LONGEST_BOT_NAME, type OutsideBot } from '@parlor/arena/outside';
import { folded, printable } from '@parlor/core';
import type { Entry } from './download.ts';
import { needsPreparing } from './layouts.ts';
import type { Student } from './student.ts';

/** A hand-in that cannot play, under its student's own name. */
export interface LeftOut {
  readonly name: string;
  readonly reason: string;
  /** What was sent and received if it got that far, or what the compiler said. */
  readonly details?: readonly string[];
}

export interface Entrants {
  readonly students: readonly Student[];
  /** Each has its student's `player` for a name. */
  readonly bots: readonly OutsideBot[];
  readonly leftOut: readonly LeftOut[];
}

/** macOS spells accents apart, and a comma or # would break a list of players. */
const cleaned = (name: string): string =>
  printable(name).normalize('NFC').replaceAll(', ', ' ').replace(/[,#]/g, '-');

const cut = (name: string, longest: number): string => name.slice(0, longest).replace(/[\ud800-\udbff]$/, '');

/** The name of a file is cut as Parlor 0.1.0 cut it. */
function fitted({ name, uploads }: Entry, ending = ''): string {
  const [whole, room] = [cleaned(name), LONGEST_BOT_NAME - ending.length];
  if (!uploads) return cut(whole, LONGEST_BOT_NAME - '-100'.length);
  return (whole.length > room ? `${cut(whole, room - 1)}…` : whole) + ending;
}

/** Two students of one name are told apart by their ids. Any other name that is taken gets a number. */
function namesOf(
  game: GameDefinition,
  entries: readonly Entry[],
  others: readonly OutsideBot[],
): Map<Entry, string> {
  const stems = entries.map((entry) => folded(fitted(entry)));
  const taken = new Set(others.map(({ name }) => folded(name)));
  const names = new Map<Entry, string>();
  // The kinds of bot that Parlor 0.1.0 could run are named first, so they keep the names that it gave them.
  const isNewKind = ({ files, uploads }: Entry): number => Number(!uploads && needsPreparing(files[0]));
  for (const entry of entries.toSorted((one, other) => isNewKind(one) - isNewKind(other))) {
    const own = folded(fitted(entry));
    const id =
      entry.id && (own === '' || stems.indexOf(own) !== stems.lastIndexOf(own))
        ? ` (${entry.id.slice(0, 20)})`
        : '';
    const stem = fitted(entry, id);
    let name = stem;
    for (let copy = 2; taken.has(folded(name)) || checkBotName(name, [], game) !== undefined; copy++)
      name = `${cut(stem, LONGEST_BOT_NAME - `-${copy}`.length)}-${copy}`;
    taken.add(folded(name));
    names.set(entry, name);
  }
  return names;
}

/** An order that a list of the class does not give away, and that is the same on each machine. */
function shuffled(entries: readonly Entry[]): Entry[] {
  const lots = entries.map((entry) => ({
    entry,
    lot: createHash('sha256').update(`${entry.key}${entry.fingerprint}`).digest().readUIntBE(0, 6),
  }));
  return lots.sort((one, other) => one.lot - other.lot).map(({ entry }) => entry);
}

/** Names the entries, beside the game's own bots and the `others`. */
export function enrol(
  game: GameDefinition,
  entries: readonly Entry[],
  others: readonly OutsideBot[],
  anonymous = false,
): Entrants {
  const names = namesOf(game, entries, others);
  const nameOf = (entry: Entry): string => names.get(entry) ?? entry.name;
  const students: Student[] = [];
  const bots: OutsideBot[] = [];
  const leftOut: LeftOut[] = [];
  for (const [index, entry] of (anonymous ? shuffled(entries) : entries).entries()) {
    const { key, late, program, command, fingerprint } = entry;
    const name = nameOf(entry);
    const player = anonymous
      ? `Entry ${String(index + 1).padStart(String(entries.length).length, '0')}`
      : name;
    const twins = entries.filter(
      (other) => fingerprint !== undefined && other !== entry && other.fingerprint === fingerprint,
    );
    const student = { id: entry.id ?? name, name, player, key, late, program, sameAs: twins.map(nameOf) };
    students.push(command.ok ? student : { ...student, reason: command.reason.message });
    if (command.ok) bots.push({ name: player, ...command.value, ...(anonymous && { anonymous }) });
    else leftOut.push({ name, reason: command.reason.message, details: command.reason.details });
  }
  return { students, bots, leftOut };
}
