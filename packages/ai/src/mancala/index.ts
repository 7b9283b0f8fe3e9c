import type { MancalaTypes } from '@parlor/core/mancala';
import type { BotKind } from '../bot-kind.ts';
import { easy } from './easy.ts';
import { greedy } from './greedy.ts';
import { hard } from './hard.ts';
import { medium } from './medium.ts';
import { randomBot } from './random.ts';

/** The weakest first. */
export const mancalaBots: readonly BotKind<MancalaTypes>[] = [randomBot, greedy, easy, medium, hard];
