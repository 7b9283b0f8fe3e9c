export { choicesAt, declarable, type MancalaAction } from './actions.ts';
export { ARCADE_TITLES, HOLES_A_SPECIAL_STONE, POWER_UPS, type PowerUp, SPECIAL_STONES } from './arcade.ts';
export { HOLES, oppositeHole, type Place, seatOf, type Side, SIDES } from './board.ts';
export { type EventOf, type MancalaEvent } from './events.ts';
export { mancala } from './game.ts';
export { makeMove } from './move.ts';
export { balancedRows, openingOf } from './opening.ts';
export type { MancalaSettings } from './settings.ts';
export { type MancalaTypes, type MancalaView } from './types.ts';
