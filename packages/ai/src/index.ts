export * from './advisers.ts';
export * from './bot-kind.ts';
export * from './bots.ts';
export * from './coach.ts';
export * from './expert.ts';
export * from './experts.ts';
export * from './review/index.ts';
export * from './tables/index.ts';
export { withSign } from './wording.ts';
