export * from './catalogue.ts';
export * from './game-definition.ts';
export * from './game-task.ts';
export * from './lineup.ts';
export * from './record-file.ts';
export * from './options.ts';
export * from './threaded-bot.ts';
export * from './in-order.ts';
