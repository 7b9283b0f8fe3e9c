import type { RiskTypes } from '@parlor/core/risk';
import type { BotKind } from '../bot-kind.ts';
import { STRONG_PLAY } from './hard.ts';
import { Commander, type Plan } from './planning/commander.ts';
import { Field } from './planning/field.ts';
import { Search } from './planning/search.ts';
import { botCommanding } from './planning/table-play.ts';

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
