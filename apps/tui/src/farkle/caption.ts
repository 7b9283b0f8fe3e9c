import { bankOffer, newsOf, type Offer, throwOffer } from '@parlor/boards/farkle';
import {
  type FarkleSettings,
  type FarkleTypes,
  type Keep,
  mayBank,
  penaltyAtStake,
  scoringOf,
} from '@parlor/core/farkle';
import type { MatchInfo } from '@parlor/observers';
import type { Scene } from '@parlor/observers/farkle';
import { COLOURS, highlighted, type Line, muted, type Span, strong, tinted } from '../canvas/index.ts';
import { type Decision, PICK_FIRST } from './use-decision.ts';

/** What stands under the dice: what they come to, and what follows. */
export type Caption = readonly [reading: Line, sequel: Line];

const readingOf = ({ reading, points }: Keep): Line => [`${reading}  `, strong(`+${points}`, COLOURS.accent)];

const inWords = ({ label, note, makes }: Offer): string =>
  label + (note === undefined ? '' : ` · ${note}`) + (makes === undefined ? '' : ` → ${makes}`);

const button = (text: string, selected: boolean): Span =>
  selected ? highlighted(` ${text} `) : { text: ` ${text} `, background: COLOURS.page };

export function decisionCaption(decision: Decision, settings: FarkleSettings): Caption {
  const { view, keep, course, refusal } = decision;
  const complaint = refusal === undefined ? undefined : [tinted(refusal, COLOURS.bad)];
  if (keep === undefined) return [complaint ?? [PICK_FIRST], []];
  const penalty = penaltyAtStake(view, settings);
  const warning = penalty > 0 ? [tinted(`  a farkle costs ${penalty}`, COLOURS.bad)] : [];
  const bank = inWords(bankOffer(view, keep, settings));
  return [
    complaint ?? [...readingOf(keep), ...warning],
    [
      button(inWords(throwOffer(keep.diceLeft, settings)), course === 'roll'),
      '  ',
      mayBank(view, keep, settings) ? button(bank, course === 'bank') : muted(` ${bank} `),
    ],
  ];
}

export function sceneCaption(scene: Scene, match: MatchInfo<FarkleTypes>): Caption {
  const { event, roll, kept } = scene;
  const { settings } = match.terms;
  const keep = scoringOf(settings).keepOf(roll, kept);
  const reading = keep ? readingOf(keep) : [];
  if (event?.type === 'kept')
    return [reading, event.then === 'roll' ? [muted(inWords(throwOffer(event.diceLeft, settings)))] : []];
  const news = newsOf(scene, match);
  if (news === undefined) return [[], []];
  const { headline, tone, detail } = news;
  const sequel =
    tone === 'strong' ? strong(headline, COLOURS.accent) : highlighted(` ${headline} `, COLOURS[tone]);
  return [detail === undefined ? reading : [detail], [sequel]];
}
