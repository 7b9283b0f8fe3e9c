import { diceInWords, percent } from '@parlor/core';
import {
  DICE,
  type FarkleSettings,
  type FarkleTypes,
  type Keep,
  mayBank,
  penaltyAtStake,
  scoringOf,
  totalToWin,
} from '@parlor/core/farkle';
import type { MatchInfo } from '@parlor/observers';
import { farkleCommentary, type Scene } from '@parlor/observers/farkle';
import { COLOURS, highlighted, type Line, muted, type Span, strong, tinted } from '../canvas/index.ts';
import type { Decision } from './use-decision.ts';

/** What stands under the dice: what they come to, and what follows. */
type Caption = readonly [reading: Line, sequel: Line];

const readingOf = ({ reading, points }: Keep): Line => [`${reading}  `, strong(`+${points}`, COLOURS.accent)];

function throwInWords(diceLeft: number, { combos }: FarkleSettings): string {
  const risk = percent(scoringOf(combos).farkleChance(diceLeft));
  return `${diceLeft === DICE ? 'Bonus roll' : `Throw ${diceInWords(diceLeft)}`} · ${risk} farkle`;
}

function bankInWords({ view }: Decision, keep: Keep, settings: FarkleSettings): string {
  if (!mayBank(view, keep, settings)) return `Bank from ${settings.minimum}`;
  const total = view.turnTotal + keep.points;
  const reaches = total >= totalToWin(view, settings);
  if (view.finalRoundBy !== null) return `Bank ${total} · ${reaches ? 'the lead' : 'loses'}`;
  if (reaches) return `Bank ${total} · ${settings['final-round'] === 'on' ? 'the lead' : 'wins'}`;
  return `Bank ${total} → ${view.scores[view.mover] + total}`;
}

const button = (text: string, selected: boolean): Span =>
  selected ? highlighted(` ${text} `) : { text: ` ${text} `, background: COLOURS.page };

export function decisionCaption(decision: Decision, settings: FarkleSettings): Caption {
  const { view, keep, course, refusal } = decision;
  const complaint = refusal === undefined ? undefined : [tinted(refusal, COLOURS.bad)];
  if (keep === undefined) return [complaint ?? ['Pick the dice to keep.'], []];
  const penalty = penaltyAtStake(view, settings);
  const warning = penalty > 0 ? [tinted(`  a farkle costs ${penalty}`, COLOURS.bad)] : [];
  const bank = bankInWords(decision, keep, settings);
  return [
    complaint ?? [...readingOf(keep), ...warning],
    [
      button(throwInWords(keep.diceLeft, settings), course === 'roll'),
      '  ',
      mayBank(view, keep, settings) ? button(bank, course === 'bank') : muted(` ${bank} `),
    ],
  ];
}

export function sceneCaption({ event, roll, kept }: Scene, cast: MatchInfo<FarkleTypes>): Caption {
  const { settings } = cast.terms;
  const keep = scoringOf(settings.combos).keepOf(roll, kept);
  const reading = keep ? readingOf(keep) : [];
  switch (event?.type) {
    case 'kept':
      return [reading, event.then === 'roll' ? [muted(throwInWords(event.diceLeft, settings))] : []];
    case 'banked':
      return [reading, [highlighted(` Banked ${event.points} `, COLOURS.good)]];
    case 'farkled': {
      const lost = event.lost > 0 ? `${event.lost} lost` : 'Nothing scores';
      const penalty = event.penalty > 0 ? `, and ${event.penalty} for the third in a row` : '';
      return [[lost + penalty], [highlighted('  F A R K L E  ', COLOURS.bad)]];
    }
    case 'final-round':
      return [['Everyone else has one more turn'], [highlighted(` Final round: ${event.score} to beat `)]];
    case 'forfeited':
    case 'ended':
      return [[], [strong(farkleCommentary.tell(event, cast)?.text ?? '', COLOURS.accent)]];
    default:
      return [[], []];
  }
}
