export * from './atlas.ts';
export * from './risk-map.ts';
