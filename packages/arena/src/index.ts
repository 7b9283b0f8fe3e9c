export * from './lineup.ts';
export * from './record-file.ts';
export * from './required.ts';
export * from './seed.ts';
export * from './threaded-bot.ts';
export * from './in-order.ts';
