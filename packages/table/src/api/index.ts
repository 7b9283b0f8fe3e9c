export * from './exercises.ts';
export * from './puzzles.ts';
export * from './requests.ts';
export * from './responses.ts';
