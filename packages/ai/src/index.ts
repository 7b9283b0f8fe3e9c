export * from './bot-kind.ts';
export * from './bots.ts';
