import { chanceOfAtLeast, type MiaTypes, truthOrSmallestLie } from '@parlor/core/mia';
import type { BotKind } from '../bot-kind.ts';
import { botPlaying } from './strategy.ts';

export const sceptic: BotKind<MiaTypes> = {
  name: 'sceptic',
  summary: 'Lies only when it must; checks any claim that most rolls fall short of',
  create: () =>
    botPlaying({ checks: (standing) => chanceOfAtLeast(standing) < 0.5, announces: truthOrSmallestLie }),
};
