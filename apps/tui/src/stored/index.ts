export * from './hooks.ts';
export * from './list.ts';
export * from './paths.ts';
export * from './prompt.tsx';
export * from './words.ts';
