export * from './game-suite.ts';
export * from './setups.ts';
