import { anyAction } from '@parlor/core';
import { yatzy, type YatzyTypes } from '@parlor/core/yatzy';
import type { BotKind } from '../bot-kind.ts';

export const randomBot: BotKind<YatzyTypes> = {
  name: 'random',
  summary: 'Keeps dice and fills boxes by chance',
  create: (terms) => ({ decide: (view, random) => anyAction(yatzy, yatzy.choices(view, terms), random) }),
};
