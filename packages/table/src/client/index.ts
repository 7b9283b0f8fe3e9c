export * from './exercise.ts';
export * from './follow.ts';
export * from './moment.ts';
export * from './replay-cursor.ts';
export * from './steps.ts';
export * from './replay-file.ts';
export * from './retries.ts';
