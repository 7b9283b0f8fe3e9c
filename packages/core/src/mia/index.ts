export { announce, CHECK, LOOK, type MiaAction, ROLL } from './actions.ts';
export { type MiaEvent, type PenaltyReason } from './events.ts';
export { mia, sample as sampleMia } from './game.ts';
export type { MiaSettings } from './settings.ts';
export { type Announcement, type MiaTypes, type MiaView } from './types.ts';
export * from './values.ts';
