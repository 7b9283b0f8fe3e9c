import type { RiskTerms, RiskTypes } from '@parlor/core/risk';
import type { BotKind } from '../bot-kind.ts';
import { Duellist } from './master/duellist.ts';
import { Marshal } from './master/marshal.ts';
import { MissionSearch } from './master/mission-search.ts';
import { Strategist } from './master/strategist.ts';
import { Commander, type Doctrine } from './planning/commander.ts';
import { Field } from './planning/field.ts';
import { botCommanding } from './planning/table-play.ts';
import { WEIGHTS } from './planning/tuned.ts';
import { CASUAL_ZEAL } from './planning/zeal.ts';

/** A casual player minds his own empire: he likes land, and never counts another's cards or bonus. */
export const CASUAL_PLAY: Doctrine = {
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

/** The network has seen no map near this size, nor any cheater. There `master` plays as `hard` does. */
const LARGEST_MASTERED = 400;

export const isMastered = ({ board, rights }: RiskTerms): boolean =>
  board.territories.length <= LARGEST_MASTERED && !rights.some(({ cheat }) => cheat);

export const master: BotKind<RiskTypes> = {
  name: 'master',
  revision: 1,
  summary: 'Forecasts whole plans, and judges them by what it learned in self-play',
  create: (terms, seat) => {
    const [field, doctrine] = [new Field(terms), strongPlay(terms)];
    if (!isMastered(terms)) return botCommanding(new Commander(field, doctrine));
    if (terms.settings.goal === 'missions') return botCommanding(new MissionSearch(field, doctrine, seat));
    if (field.seats === 2) return botCommanding(new Duellist(field, doctrine));
    return botCommanding(new Marshal(new Commander(field, doctrine), new Strategist(field, doctrine)));
  },
};
