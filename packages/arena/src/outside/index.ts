export * from './ask.ts';
export * from './bots.ts';
export * from './exchange.ts';
export * from './faults.ts';
export * from './bot-processes.ts';
export { checkStart } from './program.ts';
export { messageSchemas } from './protocol.ts';
export * from './trial.ts';
