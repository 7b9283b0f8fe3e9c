export * from './examine.ts';
export * from './moves.ts';
export * from './review.ts';
export * from './verdict.ts';
