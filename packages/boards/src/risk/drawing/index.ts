export * from './drawing.ts';
export * from './grown.ts';
export * from './painted.ts';
