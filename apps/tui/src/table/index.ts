export * from './hooks.ts';
export * from './board-kind.ts';
