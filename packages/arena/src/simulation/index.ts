export * from './distribution.ts';
export * from './tally.ts';
export * from './wording.ts';
