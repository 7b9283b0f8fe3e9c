import { fillableBoxes, keepableDice, type YatzyTypes } from '@parlor/core/yatzy';
import type { BotKind } from '../bot-kind.ts';

export const randomBot: BotKind<YatzyTypes> = {
  name: 'random',
  summary: 'Keeps dice and fills boxes by chance',
  create: ({ settings }) => ({
    // One of the game's choices, without listing them all.
    decide: (view, random) => {
      const boxes = fillableBoxes(view, settings);
      const keeps = keepableDice(view);
      const drawn = random.below(boxes.length + keeps.length);
      return drawn < boxes.length ? { score: boxes[drawn] } : { keep: keeps[drawn - boxes.length] };
    },
  }),
};
