import type { SolverCache } from '@parlor/ai';
import type { GameDefinition } from '@parlor/arena';
import { accept, findGame, refuse, type Result } from '@parlor/core';
import type { Database } from '@parlor/persistence';
import { Failure, type Folders, type Pool } from '@parlor/platform';
import type { Reviewer } from '@parlor/table/progress';
import { createContext } from 'react';
import type { Network } from './network.ts';
import { useProvided } from './use-provided.ts';

/** What the screens get from outside. */
export interface Services {
  /** The catalogue: the games that the menus offer, and that stored rows are opened with. */
  readonly games: readonly GameDefinition[];
  /** Why files in the `games` folder are not among them. */
  readonly brokenGames?: readonly string[];
  /** For work that would block the keys. */
  readonly pool: Pool;
  /** One thread, on which a table's bots think and keep their memory. */
  readonly botThread: Pool;
  readonly tables: SolverCache;
  /** Reviews finished games on a thread of its own. Without it, none is reviewed. */
  readonly reviewer?: Reviewer;
  readonly folders: Folders;
  /** Or why it could not be opened. Guests then play unsaved. */
  readonly database: Result<Database>;
  /** Without it, the set-up form has no seat for a friend. */
  readonly network?: Network;
  /** The seed of a new game or run. */
  readonly newSeed: () => number;
}

export const ServicesContext = createContext<Services | undefined>(undefined);

export const useServices = (): Services => useProvided(ServicesContext);

/** Finds the game that a stored row names. One that is not in the catalogue cannot be opened. */
export function useGameNamed(): (name: string | undefined) => GameDefinition | undefined {
  const { games } = useServices();
  return (name) => findGame(games, name);
}

/** The work's result, or the reason that the database could not do it. */
export function withDatabase<Value>(
  database: Result<Database>,
  work: (database: Database) => Value,
): Result<Value> {
  try {
    return database.ok ? accept(work(database.value)) : database;
  } catch (error) {
    if (error instanceof Failure) return refuse(error.message);
    throw error;
  }
}
