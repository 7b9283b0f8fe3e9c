export * from './host.ts';
export * from './subject.ts';
export * from './text-report.ts';
export * from './view.ts';
