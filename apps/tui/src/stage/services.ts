import type { Folders, Pool } from '@parlor/platform';
import { createContext } from 'react';
import { useProvided } from './use-provided.ts';

/** What the screens get from outside. */
export interface Services {
  /** For work that would block the keys. */
  readonly pool: Pool;
  readonly folders: Folders;
  /** The seed of a new game or run. */
  readonly newSeed: () => number;
}

export const ServicesContext = createContext<Services | undefined>(undefined);

export const useServices = (): Services => useProvided(ServicesContext);
