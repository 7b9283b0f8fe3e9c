export * from './boxes.ts';
export { keepableDice } from './choices.ts';
export * from './dice.ts';
export { yatzy } from './game.ts';
export * from './greedy.ts';
export * from './joker.ts';
export type { YatzySettings } from './settings.ts';
export * from './sheet.ts';
export * from './types.ts';
