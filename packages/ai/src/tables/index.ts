export * from './kernel.ts';
export * from './layers.ts';
export * from './store.ts';
export * from './table.ts';
