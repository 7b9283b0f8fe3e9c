import { diceInWords, percent } from '@parlor/core';
import {
  DICE,
  type FarkleSettings,
  type FarkleTypes,
  type FarkleView,
  type Keep,
  leastBankOf,
  mayBank,
  scoringOf,
  totalToWin,
} from '@parlor/core/farkle';
import type { MatchInfo } from '@parlor/observers';
import { farkleCommentary, type Scene } from '@parlor/observers/farkle';
import type { Tone } from '../common/index.ts';

/** A move's name, and what would come of it. */
export interface Offer {
  readonly label: string;
  readonly note?: string;
  /** The score after it, where there is nothing more to note. */
  readonly makes?: number;
}

export const riskInWords = (diceLeft: number, settings: FarkleSettings): string =>
  percent(scoringOf(settings).farkleChance(diceLeft));

export const throwOffer = (diceLeft: number, settings: FarkleSettings): Offer => ({
  label: diceLeft === DICE ? 'Bonus roll' : `Throw ${diceInWords(diceLeft)}`,
  note: `${riskInWords(diceLeft, settings)} farkle`,
});

export function bankOffer(view: FarkleView, keep: Keep, settings: FarkleSettings): Offer {
  if (!mayBank(view, keep, settings)) {
    const least = leastBankOf(view, view.mover, settings);
    return { label: `Bank from ${least}`, note: least > settings.minimum ? 'to open' : undefined };
  }
  const total = view.turnTotal + keep.points;
  const label = `Bank ${total}`;
  const reaches = total >= totalToWin(view, settings);
  if (view.finalRoundBy !== null) return { label, note: reaches ? 'the lead' : 'loses' };
  if (reaches) return { label, note: settings['final-round'] === 'on' ? 'the lead' : 'wins' };
  return { label, makes: view.scores[view.mover] + total };
}

/** What closes a turn or the game, to be shown large. */
interface News {
  readonly headline: string;
  readonly tone: Tone;
  readonly detail?: string;
}

export function newsOf({ event }: Scene, match: MatchInfo<FarkleTypes>): News | undefined {
  switch (event?.type) {
    case 'banked':
      return { headline: `Banked ${event.points}`, tone: 'good' };
    case 'farkled': {
      const lost = event.lost > 0 ? `${event.lost} lost` : 'Nothing scores';
      const penalty = event.penalty > 0 ? `, and ${event.penalty} for the third in a row` : '';
      return { headline: 'F A R K L E', tone: 'bad', detail: lost + penalty };
    }
    case 'final-round':
      return {
        headline: `Final round: ${event.score} to beat`,
        tone: 'accent',
        detail: 'Everyone else has one more turn',
      };
    case 'forfeited':
    case 'ended':
      return { headline: farkleCommentary.tell(event, match)?.text ?? '', tone: 'strong', detail: '' };
    default:
      return undefined;
  }
}

/** Under the game's name. */
export function detailsOf({ turn }: Scene, { terms }: MatchInfo<FarkleTypes>): string[] {
  const { maxTurns, settings } = terms;
  return [
    maxTurns !== null && turn <= maxTurns ? `turn ${turn} of ${maxTurns}` : `turn ${turn}`,
    ...(settings.minimum > 0 ? [`bank from ${settings.minimum}`] : []),
  ];
}
