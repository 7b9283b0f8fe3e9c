export * from './output-options.ts';
export * from './run-store.ts';
export type { StoredRun } from './stored-run.ts';
