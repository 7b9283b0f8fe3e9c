import type { Bot, Random, Terms } from '@parlor/core';
import {
  announce,
  chanceOfAtLeast,
  CHECK,
  isHigher,
  LOOK,
  MIA,
  mia,
  type MiaTypes,
  type MiaView,
  rankOf,
  ROLL,
  sampleMia,
  truthOrSmallestLie,
  type Value,
  VALUES,
} from '@parlor/core/mia';
import type { BotKind } from '../bot-kind.ts';
import { searchBot } from '../search/index.ts';

interface Strategy {
  readonly checks: (standing: Value) => boolean;
  readonly announces: (roll: Value, standing: Value | null) => Value;
}

/** A bot that always looks, and goes by nothing but its roll and the standing announcement. */
export const botPlaying = ({ checks, announces }: Strategy): Bot<MiaTypes> => ({
  decide: ({ phase, standing, roll }) => {
    if (phase === 'check-or-roll') return standing !== null && checks(standing) ? CHECK : ROLL;
    return roll === null ? LOOK : announce(announces(roll, standing));
  },
});

export const randomBot: BotKind<MiaTypes> = {
  name: 'random',
  summary: 'Checks and looks on the toss of a coin; announces any higher value',
  create: () => ({
    decide: ({ phase, standing }, random) => {
      if (phase === 'check-or-roll') return standing !== null && random.below(2) === 0 ? CHECK : ROLL;
      if (phase === 'look-or-announce' && random.below(2) === 0) return LOOK;
      const lowest = rankOf(standing) + 1;
      return announce(VALUES[lowest + random.below(VALUES.length - lowest)]);
    },
  }),
};

export const honest: BotKind<MiaTypes> = {
  name: 'honest',
  summary: 'Never checks; tells the truth when it can, else the smallest lie',
  create: () => botPlaying({ checks: () => false, announces: truthOrSmallestLie }),
};

export const sceptic: BotKind<MiaTypes> = {
  name: 'sceptic',
  summary: 'Lies only when it must; checks any claim that most rolls fall short of',
  create: () =>
    botPlaying({ checks: (standing) => chanceOfAtLeast(standing) < 0.5, announces: truthOrSmallestLie }),
};

const CHECKS_FROM = rankOf('61');
/** A false Mia is found out at once, so its bluffs stop here. */
const HIGHEST_BLUFF = rankOf('66');

function overstate(roll: Value, standing: Value | null): Value {
  if (roll === MIA || rankOf(standing) === HIGHEST_BLUFF) return MIA;
  return VALUES[Math.min(Math.max(rankOf(roll), rankOf(standing)) + 2, HIGHEST_BLUFF)];
}

export const bluffer: BotKind<MiaTypes> = {
  name: 'bluffer',
  summary: 'Announces two ranks above its roll or the last claim; checks from 61',
  create: () => botPlaying({ checks: (standing) => rankOf(standing) >= CHECKS_FROM, announces: overstate }),
};

/**
 * The rules' own sample ignores what was said, so a search on it would check every high claim. This one
 * expects a player who looked to tell the truth when his roll was high enough.
 */
function sample(view: MiaView, terms: Terms<MiaTypes>, random: Random): MiaTypes['state'] {
  const { phase, announcements } = view;
  const latest = phase === 'check-or-roll' ? announcements.at(-1) : undefined;
  const state = sampleMia(view, terms, random);
  if (!latest?.looked || view.roll !== null || state.roll === null) return state;
  const hadToLie = !isHigher(state.roll, announcements.at(-2)?.value ?? null);
  return hadToLie || random.below(4) === 0 ? state : { ...state, roll: latest.value };
}

export const search = searchBot({ ...mia, sample }, (terms, tables) => ({
  // In playouts a high lie is always checked, so it would tie with a claim that is too low.
  shortlist: (view) =>
    mia
      .choices(view, terms)
      .flatMap(({ action }) =>
        'announce' in action && !isHigher(action.announce, view.standing) ? [] : [action],
      ),
  policy: sceptic.create(terms, 0, tables).decide,
  isFarEnough: ({ round }, start) => round.number > start.round.number,
}));
