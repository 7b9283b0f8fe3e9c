import type { FarkleTypes } from '@parlor/core/farkle';
import type { BotKind } from '../bot-kind.ts';
import { aggressive } from './aggressive.ts';
import { cautious } from './cautious.ts';
import { easy } from './easy.ts';
import { greedy } from './greedy.ts';
import { randomBot } from './random.ts';

export const farkleBots: readonly BotKind<FarkleTypes>[] = [randomBot, easy, cautious, aggressive, greedy];
