export * from './balance.ts';
export * from './wording.ts';
