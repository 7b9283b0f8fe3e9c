export * from './bot-kind.ts';
