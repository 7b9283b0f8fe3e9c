export * from './damage.ts';
export * from './games.ts';
export * from './records.ts';
export * from './run.ts';
export { setupFor } from '../setups.ts';
