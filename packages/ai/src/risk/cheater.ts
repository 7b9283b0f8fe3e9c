import type { RiskTypes } from '@parlor/core/risk';
import type { BotKind } from '../bot-kind.ts';
import { anyOwnPlace, botPlaying, placeAll } from './strategy.ts';

export const cheater: BotKind<RiskTypes> = {
  name: 'cheater',
  summary: 'Doubles its armies and takes every neighbour without dice',
  cheats: true,
  create: (terms) =>
    botPlaying(terms, {
      reinforce: (view, random) =>
        view.phase === 'opening' ? placeAll(view, anyOwnPlace(view, random)) : { type: 'double-all' },
      attack: () => ({ type: 'seize' }),
      fortify: () => ({ type: 'double-fronts' }),
    }),
};
