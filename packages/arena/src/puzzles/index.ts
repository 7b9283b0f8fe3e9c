export * from './puzzles.ts';
export * from './search.ts';
