import * as z from 'zod';
import type { Game } from '../game.ts';
import { check, choices } from './choices.ts';
import { type YatzySettings, yatzySettings } from './settings.ts';
import { BONUS, placesOf } from './sheet.ts';
import { fillBox, firstThrow, forfeit, resign, throwAgain } from './turns.ts';
import { yatzyActionSchema, yatzyEventSchema, type YatzyTypes, yatzyViewSchema } from './types.ts';

const explain = ({ order, 'bonus-at': mark }: YatzySettings): string[] => [
  'Throw five dice up to three times a turn. Between throws keep any dice you like, and change your mind freely.',
  order === 'forced'
    ? 'Then fill the next box, from the top of the sheet down. Dice that do not fit it score 0.'
    : 'Then fill any open box. Dice that do not fit it score 0.',
  `Ones to Sixes take the sum of that face. Reach ${mark} in those six boxes for a bonus of ${BONUS}.`,
  'Pair, Two pairs, Three of a kind and Four of a kind take the sum of those dice. Two pairs, like the triple and pair of a Full house, must be of different faces. Full house and Chance take the sum of all five.',
  'Small straight is 1 2 3 4 5, for 15. Large straight is 2 3 4 5 6, for 20. Yatzy is five alike, for 50.',
  'After fifteen turns the highest total wins.',
];

export const yatzy: Game<YatzyTypes> = {
  name: 'yatzy',
  title: 'Yatzy',
  summary: 'Five dice, three throws and fifteen boxes to fill',
  rulesVersion: 1,
  seats: [1, 6],
  scoreUnit: 'points',
  turnUnit: 'turn',
  takesTurnLimit: false,
  settings: yatzySettings,
  board: z.null(),
  action: yatzyActionSchema,
  viewSchema: yatzyViewSchema,
  eventSchema: yatzyEventSchema,
  defaultBoard: () => null,
  explain,
  setup: ({ settings, rights }, chance, emit) => ({ settings, view: firstThrow(rights, chance, emit) }),
  actor: ({ view }) => view.mover ?? undefined,
  choices: (view, { settings }) => choices(view, settings),
  check,
  apply: (state, action, chance, emit) => ({
    settings: state.settings,
    view:
      'keep' in action
        ? throwAgain(state.view, action.keep, chance, emit)
        : fillBox(state, action.score, chance, emit),
  }),
  fault: ({ settings, view }, chance, emit) => ({ settings, view: forfeit(view, chance, emit) }),
  resign: ({ settings, view }, seat, chance, emit) => ({ settings, view: resign(view, seat, chance, emit) }),
  outcome: ({ view: { sheets, turn } }) => ({
    places: placesOf(sheets),
    scores: sheets.map(({ total }) => total),
    turns: turn,
    cutOff: false,
  }),
  scoresSoFar: ({ view }) => view.sheets.map(({ total }) => total),
  view: ({ view }) => view,
  sample: (view, { settings }) => ({ settings, view }),
  viewEvent: (event) => event,
};
