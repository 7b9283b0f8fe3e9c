export * from './errands.ts';
export * from './shelf.ts';
export type { StoredRun } from './stored-run.ts';
