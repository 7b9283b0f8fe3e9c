export * from './files.ts';
export * from './shipped.ts';
