import { pick } from '@parlor/core';
import { type FarkleAction, type FarkleTypes, scoringOf } from '@parlor/core/farkle';
import type { BotKind } from '../bot-kind.ts';
import { mayStop } from './style.ts';

export const randomBot: BotKind<FarkleTypes> = {
  name: 'random',
  summary: 'Keeps, throws and banks by chance',
  create: ({ settings }) => {
    const scoring = scoringOf(settings.combos);
    return {
      decide: (view, random) => {
        const actions: FarkleAction[] = [];
        for (const keep of scoring.keepsOf(view.roll)) {
          actions.push(keep.roll.action);
          if (mayStop(view, keep, settings)) actions.push(keep.bank.action);
        }
        return pick(actions, random);
      },
    };
  },
};
