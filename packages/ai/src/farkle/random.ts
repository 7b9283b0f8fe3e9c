import { type FarkleTypes, scoringOf } from '@parlor/core/farkle';
import type { BotKind } from '../bot-kind.ts';
import { mayStop } from './style.ts';

export const randomBot: BotKind<FarkleTypes> = {
  name: 'random',
  summary: 'Keeps, throws and banks by chance',
  create: ({ settings }) => {
    const scoring = scoringOf(settings.combos);
    return {
      decide: (view, random) => {
        // The most points come first, and so do the keeps that it may stop with. Those count twice.
        const keeps = scoring.keepsOf(view.roll);
        let stops = 0;
        while (stops < keeps.length && mayStop(view, keeps[stops], settings)) stops++;
        const drawn = random.below(keeps.length + stops);
        if (drawn >= 2 * stops) return keeps[drawn - stops].roll.action;
        const keep = keeps[drawn >> 1];
        return (drawn % 2 === 0 ? keep.roll : keep.bank).action;
      },
    };
  },
};
