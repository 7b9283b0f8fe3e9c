export { mancalaCommentary, specialEffect } from './commentary.ts';
export { type Progress, progressOf, type Tally } from './progress.ts';
export * from './position.ts';
