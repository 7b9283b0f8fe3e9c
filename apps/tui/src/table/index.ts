export * from './hooks.ts';
export * from './table-kind.ts';
