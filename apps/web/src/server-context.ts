import type { GameList, Me } from '@parlor/table/api';
import { createContext, use } from 'react';

/** What every page may want to know of the server. */
export interface ServerInfo extends GameList {
  /** Null for a guest. */
  readonly me: Me | null;
  readonly refreshMe: () => void;
}

export const ServerContext = createContext<ServerInfo | undefined>(undefined);

export function useServer(): ServerInfo {
  const server = use(ServerContext);
  if (server === undefined) throw new Error('A page must be drawn inside the app.');
  return server;
}
