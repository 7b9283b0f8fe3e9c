import type { Chance } from '../chance.ts';
import type { Game, Seat } from '../game.ts';
import { check, choicesAt, mancalaActionSchema } from './actions.ts';
import { drawSpecialStone, type SpecialStone } from './arcade.ts';
import { mancalaBoardSchema, seatOf, SIDES } from './board.ts';
import { forfeit, outcome, sureLoser } from './ending.ts';
import { mancalaEventSchema } from './events.ts';
import { explain } from './explain.ts';
import { makeMove } from './move.ts';
import { drawOpening, openingOf } from './opening.ts';
import { mancalaSettings } from './settings.ts';
import { type MancalaTypes, type MancalaView, mancalaViewSchema } from './types.ts';

const actor = ({ toMove }: MancalaView): Seat | undefined => (toMove === null ? undefined : seatOf(toMove));

function specialStoneOf({ mode, toMove, turn }: MancalaView, chance: Chance): SpecialStone | undefined {
  if (mode !== 'arcade' || toMove === null) return undefined;
  return drawSpecialStone(chance.turn(seatOf(toMove), Math.ceil(turn / 2)));
}

export const mancala: Game<MancalaTypes> = {
  name: 'mancala',
  title: 'Mancala',
  summary: 'Sow stones round the board, and store the most',
  rulesVersion: 1,
  seats: [2, 2],
  scoreUnit: 'points',
  turnUnit: 'turn',
  takesTurnLimit: false,
  settings: mancalaSettings,
  board: mancalaBoardSchema,
  action: mancalaActionSchema,
  viewSchema: mancalaViewSchema,
  eventSchema: mancalaEventSchema,
  defaultBoard: drawOpening,
  explain,
  setup: ({ settings, board }, _, emit) => openingOf(settings, board, emit),
  actor,
  choices: choicesAt,
  check,
  apply: (state, action, chance, emit) => makeMove(state, action, specialStoneOf(state, chance), emit),
  fault: (state, _, emit) => forfeit(state, state.toMove, emit),
  resign: (state, seat, _, emit) => forfeit(state, SIDES[seat], emit),
  outcome,
  sureLoser,
  scoresSoFar: ({ points }) => points,
  view: (state) => state,
  sample: (view) => view,
  viewEvent: (event) => event,
};
