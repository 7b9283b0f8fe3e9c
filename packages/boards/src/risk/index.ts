export * from './beats.ts';
export * from './intent.ts';
export * from './marks.ts';
export * from './matching.ts';
export * from './options.ts';
