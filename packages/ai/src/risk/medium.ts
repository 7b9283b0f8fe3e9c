import type { RiskTypes } from '@parlor/core/risk';
import type { BotKind } from '../bot-kind.ts';
import { Commander, type Doctrine } from './planning/commander.ts';
import { Field } from './planning/field.ts';
import { botCommanding } from './planning/table-play.ts';
import { WEIGHTS } from './planning/tuned.ts';

/** A casual player minds his own empire: he likes land, and never counts another's cards or bonus. */
const CASUAL_PLAY: Doctrine = {
  weights: { ...WEIGHTS, land: 0.8, breaking: 0, loot: 0, feeding: 0 },
  ruthless: false,
};

export const medium: BotKind<RiskTypes> = {
  name: 'medium',
  summary: 'Takes continents, guards their borders and earns a card each move',
  create: (terms) => botCommanding(new Commander(new Field(terms), CASUAL_PLAY)),
};
