export * from './coach-suite.ts';
export * from './scratch-store.ts';
