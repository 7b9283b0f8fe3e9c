export * from './elo.ts';
export * from './interval.ts';
export * from './mean.ts';
export * from './ratings.ts';
export * from './share.ts';
export * from './sprt.ts';
