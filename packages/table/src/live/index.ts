export * from './group-commit.ts';
export * from './live-table.ts';
export * from './plan.ts';
export * from './state.ts';
