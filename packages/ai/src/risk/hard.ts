import type { RiskTypes } from '@parlor/core/risk';
import type { BotKind } from '../bot-kind.ts';
import { Commander, type Doctrine } from './planning/commander.ts';
import { Field } from './planning/field.ts';
import { botCommanding } from './planning/table-play.ts';
import { WEIGHTS } from './planning/tuned.ts';

export const STRONG_PLAY: Doctrine = { weights: WEIGHTS, ruthless: true };

export const hard: BotKind<RiskTypes> = {
  name: 'hard',
  summary: 'Knows the odds, breaks the leader and kills players for their cards',
  create: (terms) => botCommanding(new Commander(new Field(terms), STRONG_PLAY)),
};
