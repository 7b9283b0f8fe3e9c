export { type Progress, progressOf, type Tally } from './progress.ts';
export * from './commentary.ts';
