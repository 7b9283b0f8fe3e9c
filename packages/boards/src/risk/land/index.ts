export * from './anchors.ts';
export * from './coasts.ts';
export * from './coordinates.ts';
export * from './geometry.ts';
export * from './ground.ts';
export * from './land.ts';
