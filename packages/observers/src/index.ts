export * from './commentary.ts';
export * from './feed.ts';
