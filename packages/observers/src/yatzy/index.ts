export * from './commentary.ts';
export * from './standings.ts';
