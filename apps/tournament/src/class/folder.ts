import { parse, resolve } from 'node:path';
import type { GameDefinition } from '@parlor/arena';
import {
  checkBotName,
  commandAt,
  entriesIn,
  LONGEST_BOT_NAME,
  type OutsideBot,
  runnerOf,
} from '@parlor/arena/outside';
import { printable, range } from '@parlor/core';
import { Failure } from '@parlor/platform';

const MOST_BOTS = 100;

/** A file or subfolder that should have been a bot. */
export interface LeftOut {
  readonly name: string;
  readonly reason: string;
  /** What was sent and received, if it got that far. */
  readonly details?: readonly string[];
}

export interface Entrants {
  readonly bots: readonly OutsideBot[];
  readonly leftOut: readonly LeftOut[];
}

/** macOS spells accents apart, and a comma or # would break a list of players. */
const nameFrom = (entry: string): string =>
  printable(runnerOf(entry) ? parse(entry).name : entry)
    .normalize('NFC')
    .replaceAll(', ', ' ')
    .replace(/[,#]/g, '-')
    .slice(0, LONGEST_BOT_NAME - '-100'.length);

/** Every bot in a folder, in the order of their names. A name that is taken gets a number. */
export async function botsInFolder(
  game: GameDefinition,
  folder: string,
  others: readonly OutsideBot[],
): Promise<Entrants> {
  const entries = await entriesIn(folder);
  if (entries.length === 0) throw new Failure(`${folder} holds no bots. Put one in each file or subfolder.`);
  if (entries.length > MOST_BOTS)
    throw new Failure(`${folder} holds ${entries.length} bots, and the limit is ${MOST_BOTS}.`);
  const named = [...others];
  const bots: OutsideBot[] = [];
  const leftOut: LeftOut[] = [];
  for (const entry of entries) {
    const stem = nameFrom(entry);
    const candidates = range(named.length + 2).map((copy) => (copy === 0 ? stem : `${stem}-${copy + 1}`));
    const name = candidates.find((candidate) => checkBotName(candidate, named, game) === undefined) ?? stem;
    const command = await commandAt(resolve(folder, entry));
    named.push({ name, words: [] });
    if (command.ok) bots.push({ name, ...command.value });
    else leftOut.push({ name, reason: command.reason });
  }
  return { bots, leftOut };
}
