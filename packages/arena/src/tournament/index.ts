export * from './conclusion.ts';
export * from './grid.ts';
export type * from './summary.ts';
export * from './tally.ts';
export * from './variety.ts';
export * from './wording.ts';
