export * from './engine.ts';
export * from './serve.ts';
