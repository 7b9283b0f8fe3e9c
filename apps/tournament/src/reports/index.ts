export * from './reports.ts';
export * from './tournament/subject.ts';
