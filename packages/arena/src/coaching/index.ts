export * from './answers.ts';
export * from './assessment.ts';
export * from './coaching.ts';
export * from './course.ts';
export * from './moves.ts';
export * from './tasks.ts';
export * from './wording.ts';
