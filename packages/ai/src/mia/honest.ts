import { type MiaTypes, truthOrSmallestLie } from '@parlor/core/mia';
import type { BotKind } from '../bot-kind.ts';
import { botPlaying } from './strategy.ts';

export const honest: BotKind<MiaTypes> = {
  name: 'honest',
  summary: 'Never checks; tells the truth when it can, else the smallest lie',
  create: () => botPlaying({ checks: () => false, announces: truthOrSmallestLie }),
};
