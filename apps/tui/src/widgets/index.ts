export * from './dialog.tsx';
export * from './dice.ts';
export * from './fields.ts';
export * from './form.tsx';
export * from './log.ts';
export * from './screen.tsx';
export * from './setting-fields.ts';
export * from './use-scroll.ts';
