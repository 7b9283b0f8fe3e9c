export * from './child.ts';
export * from './columns.ts';
export * from './failure.ts';
export * from './files.ts';
export * from './folders.ts';
export * from './guard.ts';
export * from './pool.ts';
export * from './unzip.ts';
