import * as z from 'zod';
import type { Game } from '../game.ts';
import { sheetKindOf } from './boxes.ts';
import { check, choices } from './choices.ts';
import { YAHTZEE_BONUS } from './joker.ts';
import { type YatzySettings, yatzySettings } from './settings.ts';
import { isSheetOf, placesOf } from './sheet.ts';
import { fillBox, firstThrow, forfeit, resign, throwAgain } from './turns.ts';
import { yatzyActionSchema, yatzyEventSchema, type YatzyTypes, yatzyViewSchema } from './types.ts';

const YATZY_BOXES = [
  'Pair, Two pairs, Three of a kind and Four of a kind take the sum of those dice. Two pairs, like the triple and pair of a Full house, must be of different faces. Full house and Chance take the sum of all five.',
  'Small straight is 1 2 3 4 5, for 15. Large straight is 2 3 4 5 6, for 20. Yatzy is five alike, for 50.',
];

const YAHTZEE_BOXES = [
  'Three of a kind, Four of a kind and Chance take the sum of all five dice. Full house is three of one face and two of another, for 25.',
  'Small straight is any four in a row, for 30. Large straight is five in a row, for 40. Yahtzee is five alike, for 50.',
];

function explainJoker({ joker, order }: YatzySettings): string {
  if (joker === 'none')
    return 'There is no joker: a further Yahtzee earns no bonus, and scores like any other dice.';
  const earns = `Once Yahtzee is filled, five alike are a joker, and earn a bonus of ${YAHTZEE_BONUS} if that box holds 50.`;
  return order === 'forced'
    ? `${earns} Only Chance is left by then, so the joker goes there.`
    : `${earns} A joker must go in the upper box of its face. If that is filled, it goes in any open lower box, where Full house and the straights pay in full. If those are filled too, it strikes out an upper box.`;
}

const explain = (settings: YatzySettings): string[] => [
  'Throw five dice up to three times a turn. Between throws keep any dice you like, and change your mind freely.',
  settings.order === 'forced'
    ? 'Then fill the next box, from the top of the sheet down. Dice that do not fit it score 0.'
    : 'Then fill any open box. Dice that do not fit it score 0.',
  `Ones to Sixes take the sum of that face. Reach ${settings['bonus-at']} in those six boxes for a bonus of ${sheetKindOf(settings).bonus}.`,
  ...(settings.sheet === 'yahtzee' ? [...YAHTZEE_BOXES, explainJoker(settings)] : YATZY_BOXES),
  `After ${settings.sheet === 'yahtzee' ? 'thirteen' : 'fifteen'} turns the highest total wins.`,
];

export const yatzy: Game<YatzyTypes> = {
  name: 'yatzy',
  title: 'Yatzy',
  titleUnder: (settings) => sheetKindOf(settings).title,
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
  setup: ({ settings, rights }, chance, emit) => ({
    settings,
    view: firstThrow(rights, settings, chance, emit),
  }),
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
  fault: (state, chance, emit) => ({ ...state, view: forfeit(state, chance, emit) }),
  resign: (state, seat, chance, emit) => ({ ...state, view: resign(state, seat, chance, emit) }),
  outcome: ({ view: { sheets, turn } }) => ({
    places: placesOf(sheets),
    scores: sheets.map(({ total }) => total),
    turns: turn,
    cutOff: false,
  }),
  scoresSoFar: ({ view }) => view.sheets.map(({ total }) => total),
  view: ({ view }) => view,
  sample: (view, { settings }) => ({ settings, view }),
  fitsTerms: ({ sheets }, { settings }) => sheets.every((sheet) => isSheetOf(sheet, settings)),
  viewEvent: (event) => event,
};
