import type { MiaTypes } from '@parlor/core/mia';
import type { BotKind } from '../bot-kind.ts';
import { bluffer } from './bluffer.ts';
import { honest } from './honest.ts';
import { randomBot } from './random.ts';
import { sceptic } from './sceptic.ts';

export const miaBots: readonly BotKind<MiaTypes>[] = [sceptic, bluffer, honest, randomBot];
