import { sum } from '../arrays.ts';
import type { Chance } from '../chance.ts';
import type { Game, Seat } from '../game.ts';
import { counted } from '../words.ts';
import { check, choicesAt, mancalaActionSchema } from './actions.ts';
import { drawSpecialStone, type SpecialStone } from './arcade.ts';
import { mancalaBoardSchema, seatOf, SIDES } from './board.ts';
import { forfeit, outcome, sureLoser } from './ending.ts';
import { mancalaEventSchema } from './events.ts';
import { makeMove } from './move.ts';
import { drawOpening, openingOf } from './opening.ts';
import { type MancalaSettings, mancalaSettings } from './settings.ts';
import { type MancalaTypes, type MancalaView, mancalaViewSchema } from './types.ts';

/** Far more than any game has. Stones are sown one by one, so a view with billions would never move. */
const MOST_STONES_SOWN = 1000;

const RELAYS =
  'If the last stone falls into your store, you move again. If it falls into a hole that had stones, on either side, you pick them all up and sow on: a relay. If it falls into an empty hole, your turn is over.';

const NO_RELAYS =
  'If the last stone falls into your store, you move again; anywhere else, your turn is over.';

const CAPTURES = {
  facing: `${NO_RELAYS} If it falls into an empty hole of yours that faces stones, it captures: it goes to your store with those stones.`,
  always: `${NO_RELAYS} If it falls into an empty hole of yours, it captures: it goes to your store with the stones opposite, or alone if there are none.`,
};

const BALANCED =
  'Each store starts with 12 stones, and both sides with the same row of 12, picked so that best play draws the traditional game.';

const ARCADE = [
  'You have two power-ups, each once a game, to declare before the first move of a turn. Continue Turn: the first time that your last stone falls into an empty hole, you sow on from the next hole that has stones. Double Points: each stone that you drop into your store in this turn counts 2.',
  'One chosen hole in ten yields a special stone. Half Hand: you pick up only half of the stones, rounded up. Reverse: the move runs clockwise, relays and all. Switch Sides: you sow the hole opposite instead, unless it is empty.',
];

const HOLE_COUNTS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];

const explain = ({ mode, holes, stones, opening, capture }: MancalaSettings): string[] => [
  `You have ${HOLE_COUNTS[holes - 1]} ${holes > 1 ? 'holes' : 'hole'}${opening === 'standard' ? ` with ${counted(stones, 'stone')}${holes > 1 ? ' each' : ''},` : ''} and a store at your right. Pick up the stones of ${holes > 1 ? 'one of your holes' : 'your hole'} and sow them one by one counter-clockwise, into your own store but never your opponent's.`,
  ...(opening === 'balanced' ? [BALANCED] : []),
  ...(opening === 'random'
    ? [`Both sides start with the same row of ${counted(holes * stones, 'stone')}, drawn at random.`]
    : []),
  mode === 'kalah' ? CAPTURES[capture] : RELAYS,
  ...(mode === 'arcade' ? ARCADE : []),
  `When a move leaves one side empty, the other player sweeps the stones on his side into his store${
    mode === 'arcade' ? ', at a point each. The most points win.' : '. The fuller store wins.'
  }`,
];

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
  checkTerms: ({ settings: { holes }, board: { row } }) =>
    row.length === holes
      ? undefined
      : `The opening has ${counted(row.length, 'hole')} a side, but the settings have holes=${holes}.`,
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
  fitsTerms: ({ south, north }, { settings: { holes } }) =>
    south.length === holes && north.length === holes && sum(south) + sum(north) <= MOST_STONES_SOWN,
  viewEvent: (event) => event,
};
