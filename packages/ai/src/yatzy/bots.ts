import { fillableBoxes, greedyAction, keepableDice, throwOf, type YatzyTypes } from '@parlor/core/yatzy';
import type { BotKind } from '../bot-kind.ts';
import { chasedDice, type Habits, outlookOf } from './habits.ts';
import { openSetOf } from './open-boxes.ts';
import { Planner } from './planner.ts';
import { prospectsFrom, prospectsTable } from './prospects-table.ts';
import { stateOf } from './sheet-state.ts';
import { planToWin, rivalsOf } from './win-planner.ts';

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

const byHabit = (name: string, summary: string, habits: Habits): BotKind<YatzyTypes> => ({
  name,
  summary,
  create: ({ settings }, seat) => {
    const planner = new Planner(outlookOf(habits, settings));
    return {
      decide: (view) => {
        const { sheets, dice, throwsLeft } = view;
        const { index: thrown } = throwOf(dice);
        planner.plan(openSetOf(sheets[seat], settings), sheets[seat].upper);
        const planned = planner.bestAction(thrown, Math.min(throwsLeft, habits.sight));
        if ('score' in planned) return planned;
        const keep = chasedDice(habits, dice, fillableBoxes(view, settings), planner.kind);
        if (keep !== undefined) return { keep };
        const content = planner.pointsIn(planner.bestRow(thrown), thrown) >= habits.settlesFor;
        return content ? planner.bestAction(thrown, 0) : planned;
      },
    };
  },
});

export const easy = byHabit('easy', 'Grabs the first fair score, wastes Chance and forgets the bonus', {
  sight: 1,
  thrift: 0,
  chanceThrift: 0,
  bonusCare: 0,
  chasesFrom: 3,
  settlesFor: 8,
});

export const medium = byHabit(
  'medium',
  'Looks one throw ahead, and goes for five whenever it has three alike',
  {
    sight: 1,
    thrift: 0.5,
    chanceThrift: 0.3,
    bonusCare: 0.2,
    chasesFrom: 3,
    settlesFor: 20,
  },
);

export const hard = byHabit('hard', 'Plans each turn by rules of thumb, and keeps pace with the bonus', {
  sight: 2,
  thrift: 0.95,
  chanceThrift: 0.8,
  bonusCare: 1.15,
  chasesFrom: 4,
  settlesFor: Infinity,
});

export const average: BotKind<YatzyTypes> = {
  name: 'average',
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

export const master: BotKind<YatzyTypes> = {
  ...average,
  name: 'master',
  summary: 'Plays for the chance to win, and alone for the highest average',
  revision: 1,
  create: (terms, seat, tables) => {
    const { settings, rights } = terms;
    if (rights.length === 1) return average.create(terms, seat, tables);
    const prospects = prospectsFrom(tables, settings);
    return {
      decide: (view) => {
        const planner = planToWin(
          prospects,
          stateOf(view.sheets[seat], settings),
          rivalsOf(view, seat, settings),
        );
        return planner.bestAction(throwOf(view.dice).index, view.throwsLeft);
      },
    };
  },
};
