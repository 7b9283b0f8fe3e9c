export * from './exercises.ts';
export * from './requests.ts';
export * from './responses.ts';
