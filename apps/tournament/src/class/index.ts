export * from './admission.ts';
export * from './author-reports.ts';
export * from './coach-reports.ts';
export * from './download.ts';
export * from './enrolment.ts';
export * from './gradebook.ts';
export * from './student.ts';
