export * from './hooks.ts';
export * from './log.ts';
export * from './table-kind.ts';
