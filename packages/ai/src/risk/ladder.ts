import type { RiskTerms, RiskTypes } from '@parlor/core/risk';
import type { BotKind } from '../bot-kind.ts';
import { Commander, type Doctrine, type Plan } from './planning/commander.ts';
import { Field } from './planning/field.ts';
import { Search } from './planning/search.ts';
import { botCommanding } from './planning/table-play.ts';
import { WEIGHTS } from './planning/tuned.ts';
import { CASUAL_ZEAL, SEARCHING_ZEAL } from './planning/zeal.ts';

/** A casual player minds his own empire: he likes land, and never counts another's cards or bonus. */
const CASUAL_PLAY: Doctrine = {
  weights: { ...WEIGHTS, land: 0.8, breaking: 0, loot: 0, feeding: 0 },
  ruthless: false,
  zeal: CASUAL_ZEAL,
};

export const medium: BotKind<RiskTypes> = {
  name: 'medium',
  summary: 'Takes continents, guards their borders and earns a card each move',
  create: (terms) => botCommanding(new Commander(new Field(terms), CASUAL_PLAY)),
};

/** Capitals and missions are won by one blow, so it pays to keep armies whole and to exchange sooner. */
const RACING_WEIGHTS = {
  capitals: {
    ...WEIGHTS,
    card: 2.2,
    cardBase: 3.5,
    failure: 4.7,
    patience: 0.35,
    guard: 0.65,
    spite: 0.45,
    loot: 1.6,
    kill: 0.2,
  },
  missions: {
    ...WEIGHTS,
    land: 0.03,
    continent: 3,
    card: 1.3,
    failure: 6,
    patience: 0.33,
    guard: 0.6,
    spite: 0.06,
    mass: 0.22,
  },
};

export const strongPlay = ({ settings: { goal } }: RiskTerms): Doctrine => ({
  weights: goal === 'capitals' || goal === 'missions' ? RACING_WEIGHTS[goal] : WEIGHTS,
  ruthless: true,
});

export const hard: BotKind<RiskTypes> = {
  name: 'hard',
  summary: 'Knows the odds, breaks the leader and kills players for their cards',
  create: (terms) => botCommanding(new Commander(new Field(terms), strongPlay(terms))),
};

export const master: BotKind<RiskTypes> = {
  name: 'master',
  summary: "Plays each plan for its move out through its rivals' replies",
  create: (terms, seat) => {
    const doctrine = strongPlay(terms);
    const commander = new Commander(new Field(terms), { ...doctrine, zeal: SEARCHING_ZEAL });
    const search = new Search(commander, seat, doctrine);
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
