export * from './remote-profiles.ts';
export * from './tables.ts';
