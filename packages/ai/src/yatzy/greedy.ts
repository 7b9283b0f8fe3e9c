import { fillableBoxes, greedyAction, type YatzyTypes } from '@parlor/core/yatzy';
import type { BotKind } from '../bot-kind.ts';

export const greedy: BotKind<YatzyTypes> = {
  name: 'greedy',
  summary: 'Plays for one box at a time, by the nearest throw that scores there',
  create: ({ settings }) => ({
    decide: (view) => greedyAction(view.dice, view.throwsLeft, fillableBoxes(view, settings)),
  }),
};
