export * from './bot-kind.ts';
export * from './coach.ts';
export * from './expert.ts';
export * from './review/index.ts';
export * from './search/index.ts';
export * from './tables/index.ts';
export * from './wording.ts';
