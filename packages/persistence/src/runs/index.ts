export * from './lock.ts';
export * from './runs.ts';
