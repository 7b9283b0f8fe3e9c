export { farkleCommentary, farklePadCommentary } from './commentary.ts';
export type { Race, Runner } from './race.ts';
export { farkleScenes, type Scene } from './scenes.ts';
export * from './position.ts';
