import type { GameId, TypesOf } from '@parlor/core';
import type { BotKind } from './bot-kind.ts';
import { riskBots } from './risk/index.ts';

/** Each game's built-in bots. */
export const BOTS: { readonly [K in GameId]: readonly BotKind<TypesOf[K]>[] } = { risk: riskBots };
