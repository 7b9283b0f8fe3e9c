import { range } from '../arrays.ts';
import type { Chance } from '../chance.ts';
import type { Emit, Game, Seat, Terms } from '../game.ts';
import { check, choicesAt, mancalaActionSchema } from './actions.ts';
import { drawSpecialStone, NO_POWER_UPS, POWER_UPS, type SpecialStone } from './arcade.ts';
import { HOLES, mancalaBoardSchema, seatOf } from './board.ts';
import { forfeit, isEmpty, outcome, sweep } from './ending.ts';
import { explain } from './explain.ts';
import { makeMove } from './move.ts';
import { mancalaSettings } from './settings.ts';
import type { MancalaTypes, MancalaView } from './types.ts';

function setup({ settings, board }: Terms<MancalaTypes>, _: Chance, emit?: Emit<MancalaTypes>): MancalaView {
  const held = settings.mode === 'arcade' ? POWER_UPS : NO_POWER_UPS;
  const opening: MancalaView = {
    mode: settings.mode,
    south: board.row,
    north: board.row,
    stores: [board.store, board.store],
    points: [board.store, board.store],
    toMove: 'south',
    turn: 1,
    freeMove: false,
    powerUps: [held, held],
    inForce: NO_POWER_UPS,
    forfeited: null,
  };
  return isEmpty(board.row) ? sweep(opening, emit) : opening;
}

const actor = ({ toMove }: MancalaView): Seat | undefined => (toMove === null ? undefined : seatOf(toMove));

function specialStoneOf({ mode, toMove, turn }: MancalaView, chance: Chance): SpecialStone | undefined {
  if (mode !== 'arcade' || toMove === null) return undefined;
  return drawSpecialStone(chance.turn(seatOf(toMove), Math.ceil(turn / 2)));
}

export const mancala: Game<MancalaTypes> = {
  title: 'Mancala',
  summary: 'Sow stones round the board, and gather the most in your store',
  rulesVersion: 1,
  seats: [2, 2],
  scoreUnit: 'points',
  takesTurnLimit: false,
  settings: mancalaSettings,
  board: mancalaBoardSchema,
  action: mancalaActionSchema,
  defaultBoard: ({ stones }) => ({ row: range(HOLES).map(() => stones), store: 0 }),
  explain,
  setup,
  actor,
  choices: choicesAt,
  check,
  apply: (state, action, chance, emit) => makeMove(state, action, specialStoneOf(state, chance), emit),
  fault: (state, _, emit) => forfeit(state, emit),
  outcome,
  view: (state) => state,
  viewEvent: (event) => event,
};
