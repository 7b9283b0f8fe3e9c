import type { YatzyTypes } from '@parlor/core/yatzy';
import type { BotKind } from '../bot-kind.ts';
import { greedy } from './greedy.ts';
import { randomBot } from './random.ts';

export const yatzyBots: readonly BotKind<YatzyTypes>[] = [greedy, randomBot];
