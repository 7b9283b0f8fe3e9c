export * from './progress.ts';
export * from './tournament/host.ts';
export * from './tournament/text-report.ts';
export type { HostedSummary } from './tournament/hosted-summary.ts';
