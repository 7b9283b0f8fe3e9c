export * from './atlas.ts';
export * from './counts.ts';
export * from './limits.ts';
export * from './parse.ts';
export * from './pictures.ts';
export { describeMapProblem, type MapProblem } from './problems.ts';
export * from './risk-map.ts';
export * from './risk-maps.ts';
export * from './schema.ts';
