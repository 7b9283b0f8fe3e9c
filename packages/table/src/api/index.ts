export * from './exercises.ts';
export * from './puzzles.ts';
export type * from './progress.ts';
export * from './requests.ts';
export * from './responses.ts';
