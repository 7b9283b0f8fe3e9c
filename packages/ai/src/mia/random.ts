import { announce, CHECK, LOOK, type MiaTypes, rankOf, ROLL, VALUES } from '@parlor/core/mia';
import type { BotKind } from '../bot-kind.ts';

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
