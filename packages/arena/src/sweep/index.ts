export * from './comparison.ts';
export * from './exact.ts';
export * from './grid.ts';
export * from './maps.ts';
export * from './plan.ts';
export * from './play.ts';
export type * from './summary.ts';
