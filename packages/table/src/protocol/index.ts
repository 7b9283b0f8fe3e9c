export * from './commands.ts';
export * from './message-schema.ts';
export * from './messages.ts';
