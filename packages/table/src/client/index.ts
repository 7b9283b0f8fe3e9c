export * from './follow.ts';
export * from './steps.ts';
