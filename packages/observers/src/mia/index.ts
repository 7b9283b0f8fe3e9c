export * from './commentary.ts';
export * from './dojo-tally.ts';
export * from './dojo.ts';
export * from './endings.ts';
export * from './habits.ts';
export * from './position.ts';
