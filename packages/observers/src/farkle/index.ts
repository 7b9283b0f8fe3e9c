export * from './commentary.ts';
export * from './scenes.ts';
