export { advise, review, solve } from './coach.ts';
export { createMatch, matchFromView } from './match.ts';
export { simulate, sweep, tournament } from './runs.ts';
export type * from './game-types.ts';
export type * from './results.ts';
export type * from './types.ts';
