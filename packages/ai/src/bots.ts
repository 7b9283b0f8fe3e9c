import type { GameId, TypesOf } from '@parlor/core';
import type { BotKind } from './bot-kind.ts';
import { farkleBots } from './farkle/index.ts';
import { mancalaBots } from './mancala/index.ts';
import { miaBots } from './mia/index.ts';
import { riskBots } from './risk/index.ts';
import { yatzyBots } from './yatzy/index.ts';

/** Each game's built-in bots. */
export const BOTS: { readonly [K in GameId]: readonly BotKind<TypesOf[K]>[] } = {
  risk: riskBots,
  farkle: farkleBots,
  yatzy: yatzyBots,
  mia: miaBots,
  mancala: mancalaBots,
};
