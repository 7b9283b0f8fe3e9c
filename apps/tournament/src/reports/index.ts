export { askCommand, shellLine } from './command.ts';
export * from './reports.ts';
export * from './tournament/subject.ts';
export type { Subject } from './subject.ts';
export * from './game-to-watch.ts';
