import type { RiskTypes } from '@parlor/core/risk';
import type { BotKind } from '../bot-kind.ts';
import { aggressive } from './aggressive.ts';
import { benevolent } from './benevolent.ts';
import { cheater } from './cheater.ts';
import { randomBot } from './random.ts';

export const riskBots: readonly BotKind<RiskTypes>[] = [aggressive, benevolent, randomBot, cheater];
