export { riskCommentary } from './commentary.ts';
export * from './decorators.ts';
export * from './domination.ts';
export * from './goals.ts';
export * from './phase-view.ts';
export * from './setbacks.ts';
export * from './statistics.ts';
export * from './position.ts';
