export * from './ansi.ts';
export * from './canvas.ts';
export * from './colour.ts';
export * from './palette.ts';
export * from './panels.ts';
export * from './spans.ts';
export * from './text.ts';
