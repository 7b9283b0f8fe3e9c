export * from './subject.ts';
export * from './text-report.ts';
