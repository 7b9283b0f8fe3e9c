import { pick } from '@parlor/core';
import { choicesAt, type MancalaTypes } from '@parlor/core/mancala';
import type { BotKind } from '../bot-kind.ts';

export const randomBot: BotKind<MancalaTypes> = {
  name: 'random',
  summary: 'Makes any legal move, each as likely',
  create: () => ({ decide: (view, random) => pick(choicesAt(view), random).action }),
};
