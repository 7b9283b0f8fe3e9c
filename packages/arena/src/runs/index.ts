export * from './batch.ts';
export * from './executor.ts';
export * from './plan.ts';
export * from './play-batch.ts';
export * from './reading.ts';
export * from './run.ts';
export * from './runner.ts';
export * from './schedule.ts';
