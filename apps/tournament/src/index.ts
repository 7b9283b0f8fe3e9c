export * from './host.ts';
export * from './progress.ts';
export * from './tournament/game-output.ts';
export * from './tournament/text-report.ts';
