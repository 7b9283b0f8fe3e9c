export * from './commentaries.ts';
export * from './commentary.ts';
export * from './feed.ts';
