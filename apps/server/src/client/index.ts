export * from './join.ts';
export * from './play-by-program.ts';
