import * as z from 'zod';
import type { Game } from '../game.ts';
import { check, choices } from './choices.ts';
import { explain } from './explain.ts';
import { yatzySettings } from './settings.ts';
import { placesOf } from './sheet.ts';
import { fillBox, firstThrow, forfeit, resign, throwAgain } from './turns.ts';
import { yatzyActionSchema, yatzyEventSchema, type YatzyTypes, yatzyViewSchema } from './types.ts';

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
