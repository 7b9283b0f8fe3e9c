export * from './commentary.ts';
export * from './dojo.ts';
export * from './endings.ts';
export * from './habits.ts';
