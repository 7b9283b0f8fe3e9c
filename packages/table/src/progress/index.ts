export * from './bars.ts';
export * from './report.ts';
export * from './reviewer.ts';
export * from './tasks.ts';
