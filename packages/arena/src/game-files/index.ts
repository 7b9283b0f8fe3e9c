export * from './check.ts';
export { compileGame, defineGame } from './definition.ts';
export type * from './game-file.ts';
export { AuthorMistake } from './mistake.ts';
export { fileChance } from './file-chance.ts';
export { solveTask } from './solver/task.ts';
