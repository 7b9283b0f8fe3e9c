export { choicesAt, declarable, type MancalaAction } from './actions.ts';
export {
  ARCADE_TITLES,
  HOLES_A_SPECIAL_STONE,
  POWER_UPS,
  type PowerUp,
  SPECIAL_STONES,
  type SpecialStone,
} from './arcade.ts';
export {
  HOLES,
  type MancalaBoard,
  oppositeHole,
  otherSide,
  type Place,
  seatOf,
  type Side,
  SIDES,
} from './board.ts';
export { type EventOf, type MancalaEvent, mancalaEventSchema } from './events.ts';
export { mancala } from './game.ts';
export { makeMove } from './move.ts';
export { balancedRows, openingOf } from './opening.ts';
export type { MancalaSettings } from './settings.ts';
export { type MancalaTypes, type MancalaView, mancalaViewSchema } from './types.ts';
