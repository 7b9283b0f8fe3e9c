export * from './ask.ts';
export * from './bots.ts';
export * from './exchange.ts';
export * from './faults.ts';
export * from './bot-processes.ts';
export * from './program.ts';
export * from './protocol.ts';
export * from './trial.ts';
