export * from './address.ts';
export * from './executor.ts';
export * from './worker.ts';
