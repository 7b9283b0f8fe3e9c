import { alikeInWords } from './combinations.ts';
import { mayBank } from './position.ts';
import { type Scoring, scoringOf } from './scoring.ts';
import type { Dice, FarkleAction, FarkleState } from './types.ts';

function whyNotKept(roll: Dice, keep: Dice, scoring: Scoring): string {
  if (keep.length === 0) return 'Set aside at least one die.';
  const alike = (dice: Dice, face: number): Dice => dice.filter((other) => other === face);
  const inWords = (face: number): string => alikeInWords(alike(keep, face).length, face);
  const missing = keep.find((face) => alike(keep, face).length > alike(roll, face).length);
  if (missing !== undefined) return `The throw does not have ${inWords(missing)}.`;
  const idle = keep.find((face) => scoring.keepOf(roll, alike(keep, face)) === undefined) ?? keep[0];
  return `Every die set aside must score, so ${inWords(idle)} cannot be kept.`;
}

export function check({ settings, view }: FarkleState, action: FarkleAction): string | undefined {
  const scoring = scoringOf(settings.combos);
  const keep = scoring.keepOf(view.roll, action.keep);
  if (keep === undefined) return whyNotKept(view.roll, action.keep, scoring);
  if (action.then === 'roll' || mayBank(view, keep, settings)) return undefined;
  return `A turn must reach ${settings.minimum} to be banked, and this one has ${view.turnTotal + keep.points}.`;
}
