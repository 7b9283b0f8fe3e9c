export * from './group-commit.ts';
export * from './live-table.ts';
export * from './marking.ts';
export * from './plan.ts';
export * from './play-on.ts';
export * from './state.ts';
