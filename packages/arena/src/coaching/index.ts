export * from './coaching.ts';
export * from './course.ts';
export { COACHING_TASKS } from './tasks.ts';
export * from './wording.ts';
