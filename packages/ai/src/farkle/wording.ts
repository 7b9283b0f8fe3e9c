import { diceInWords, hedgedPercent, percent } from '@parlor/core';
import {
  DICE,
  type FarkleAction,
  type FarkleSettings,
  type FarkleView,
  hasOpened,
  type Keep,
  leadOf,
  penaltyAtStake,
  scoringOf,
} from '@parlor/core/farkle';
import { chasersOf } from './last-turn.ts';

export const labelOf = ({ dice, diceLeft }: Keep, then: FarkleAction['then']): string =>
  `keep ${dice.join(' ')} and ${then === 'bank' ? 'bank' : `throw ${diceInWords(diceLeft)}`}`;

function leadInWords(lead: number): string {
  if (lead === 0) return 'level';
  return `${Math.abs(lead)} ${lead > 0 ? 'ahead' : 'behind'}`;
}

export function whyThrow(view: FarkleView, { points, diceLeft }: Keep, settings: FarkleSettings): string {
  const risk = percent(scoringOf(settings).farkleChance(diceLeft));
  const atStake = view.turnTotal + points + penaltyAtStake(view, settings);
  const farkles = diceLeft === DICE ? 'a bonus roll farkles only' : `${diceInWords(diceLeft)} will farkle`;
  return `${farkles} ${risk} of the time, with ${atStake} at stake`;
}

/** `value` is the planner's. */
export function whyBank(view: FarkleView, keep: Keep, settings: FarkleSettings, value: number): string {
  const total = view.turnTotal + keep.points;
  const score = view.scores[view.mover] + total;
  const lead = leadOf(view) + total;
  const arrives = score >= settings.target;
  if (view.scores.length === 1)
    return arrives ? 'reaches the target' : `saves ${total}; about ${(1 - value).toFixed(1)} turns to go`;
  if (view.finalRoundBy !== null) {
    if (lead <= 0) return lead === 0 ? 'loses: a tie goes to the first to bank' : `loses by ${-lead}`;
    if (chasersOf(view).length === 0) return 'wins the game';
    return `leads by ${lead}, which holds ${hedgedPercent(value)} of the time`;
  }
  if (!arrives && !hasOpened(view, view.mover)) return `opens with ${total}, ${leadInWords(lead)}`;
  if (!arrives) return `saves ${total} for a score of ${score}, ${leadInWords(lead)}`;
  return settings['final-round'] === 'on' ? `starts the final round ${leadInWords(lead)}` : 'wins the game';
}
