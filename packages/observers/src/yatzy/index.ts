export * from './commentary.ts';
export * from './standings.ts';
export * from './position.ts';
