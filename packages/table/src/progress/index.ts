export * from './analysis.ts';
export * from './reviewer.ts';
