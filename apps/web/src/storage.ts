import { useSyncExternalStore } from 'react';

// What this browser remembers: a name, preferences, and the token of each table at which it sits.

const TABLE = 'table:';
const listeners = new Set<() => void>();

export const stored = (key: string): string | undefined => localStorage.getItem(key) ?? undefined;

export function store(key: string, value: string | undefined): void {
  if (value === undefined) localStorage.removeItem(key);
  else localStorage.setItem(key, value);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useStored = (key: string): string | undefined =>
  useSyncExternalStore(subscribe, () => stored(key));

export const tokenOf = (code: string): string | undefined => stored(TABLE + code);

/** The most tables that the home page lists. An older one still opens by its link. */
const MOST_RECENT = 12;

export const recentTables = (): string[] => stored('recent')?.split(' ').filter(Boolean) ?? [];

export function rememberTable(code: string, token: string): void {
  store(TABLE + code, token);
  store('recent', [...new Set([code, ...recentTables()])].slice(0, MOST_RECENT).join(' '));
}

/** Takes it off the home page. Its token stays, for a rematch. */
export function unlistTable(code: string): void {
  store(
    'recent',
    recentTables()
      .filter((other) => other !== code)
      .join(' '),
  );
}

export function forgetTable(code: string): void {
  store(TABLE + code, undefined);
  unlistTable(code);
}
