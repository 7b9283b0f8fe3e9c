export { announce, CHECK, LOOK, type MiaAction, ROLL } from './actions.ts';
export { type MiaEvent, miaEventSchema, type PenaltyReason } from './events.ts';
export { mia } from './game.ts';
export type { MiaSettings } from './settings.ts';
export { type Announcement, type MiaState, type MiaTypes, type MiaView, miaViewSchema } from './types.ts';
export * from './values.ts';
