export { scoringCard } from './explain.ts';
export { farkle } from './game.ts';
export * from './pad.ts';
export {
  hasOpened,
  isPenaltyDue,
  leadOf,
  leastBank,
  leastBankOf,
  mayBank,
  nextSeat,
  penaltyAtStake,
  totalToWin,
} from './position.ts';
export { type FarkleCount, type Keep, type Scoring, scoringOf, type Throw } from './scoring.ts';
export { DICE, FARKLES_FOR_PENALTY, type FarkleSettings, POINT_STEP } from './settings.ts';
export { FarkleStep } from './step.ts';
export * from './types.ts';
