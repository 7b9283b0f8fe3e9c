import { fillableBoxes, greedyAction, keepableDice, throwOf, type YatzyTypes } from '@parlor/core/yatzy';
import type { BotKind } from '../bot-kind.ts';
import { openSetOf } from './open-boxes.ts';
import { Planner } from './planner.ts';
import { prospectsFrom, prospectsTable } from './prospects-table.ts';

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

export const greedy: BotKind<YatzyTypes> = {
  name: 'greedy',
  summary: 'Plays for one box at a time, by the nearest throw that scores there',
  create: ({ settings }, seat) => ({
    decide: (view) => greedyAction(view, view.sheets[seat], settings),
  }),
};

export const master: BotKind<YatzyTypes> = {
  name: 'master',
  summary: 'Plays perfectly for the highest average score',
  tables: (settings) => [prospectsTable(settings)],
  create: ({ settings }, seat, tables) => {
    const planner = new Planner(prospectsFrom(tables, settings));
    return {
      decide: ({ sheets, dice, throwsLeft }) => {
        const sheet = sheets[seat];
        return planner
          .plan(openSetOf(sheet, settings), sheet.upper)
          .bestAction(throwOf(dice).index, throwsLeft);
      },
    };
  },
};
