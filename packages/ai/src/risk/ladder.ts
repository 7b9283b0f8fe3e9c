import type { RiskTypes } from '@parlor/core/risk';
import type { BotKind } from '../bot-kind.ts';
import { Commander, type Doctrine, type Plan } from './planning/commander.ts';
import { Field } from './planning/field.ts';
import { Search } from './planning/search.ts';
import { botCommanding } from './planning/table-play.ts';
import { WEIGHTS } from './planning/tuned.ts';
import { ZEAL } from './planning/zeal.ts';

/** A casual player minds his own empire: he likes land, and never counts another's cards or bonus. */
const CASUAL_PLAY: Doctrine = {
  weights: { ...WEIGHTS, land: 0.8, breaking: 0, loot: 0, feeding: 0 },
  ruthless: false,
  // He grabs at his goal as he does at land, and watches only what the map shows.
  zeal: { ...ZEAL, progress: 0.1, finish: 0.5, suspicion: 0, countsCards: false },
};

export const medium: BotKind<RiskTypes> = {
  name: 'medium',
  summary: 'Takes continents, guards their borders and earns a card each move',
  create: (terms) => botCommanding(new Commander(new Field(terms), CASUAL_PLAY)),
};

export const STRONG_PLAY: Doctrine = { weights: WEIGHTS, ruthless: true };

export const hard: BotKind<RiskTypes> = {
  name: 'hard',
  summary: 'Knows the odds, breaks the leader and kills players for their cards',
  create: (terms) => botCommanding(new Commander(new Field(terms), STRONG_PLAY)),
};

export const master: BotKind<RiskTypes> = {
  name: 'master',
  summary: "Plays each plan for its move out through its rivals' replies",
  create: (terms) => {
    const commander = new Commander(new Field(terms), STRONG_PLAY);
    const search = new Search(commander);
    // The search that decides on an exchange has chosen the plan to follow it too.
    let chosen: Plan | undefined;
    return botCommanding(commander, {
      exchanges: (inHand, setValue, random) => {
        const line = search.choose(inHand, true, setValue, random);
        chosen = line.plan;
        return line.exchanges;
      },
      plan: (inHand, hasSet, random) => {
        const plan = chosen ?? search.choose(inHand, hasSet, undefined, random).plan;
        chosen = undefined;
        return plan;
      },
    });
  },
};
