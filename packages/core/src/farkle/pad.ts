import * as z from 'zod';
import type { Emit, Game } from '../game.ts';
import {
  checkFinish,
  DICE_ARE_ENTERED,
  ENTER_DICE_FIRST,
  FINISH,
  finishSchema,
  padOf,
} from '../score-pad.ts';
import { diceInWords, grouped } from '../words.ts';
import { beforeFirstThrow, checkBank, farkle } from './game.ts';
import { DICE, type FarkleSettings, POINT_STEP } from './settings.ts';
import { FarkleStep } from './step.ts';
import { farkleActionSchema, type FarkleState, type FarkleTypes, type FarkleView } from './types.ts';

/** The rules know no largest turn, but more than this is a slip of the finger. */
export const MOST_POINTS_A_TURN = 50_000;

const throwSchema = z.strictObject({ dice: z.array(z.int().min(1).max(6)).max(DICE).readonly() }).readonly();
/** What the whole turn banks, or 0 for a farkle. */
const pointsSchema = z.strictObject({ points: z.int().min(0) }).readonly();
const actionSchema = z.union([farkleActionSchema, throwSchema, pointsSchema, finishSchema]);

export type FarklePadAction = z.infer<typeof actionSchema>;

interface PadState extends FarkleState {
  readonly finished?: true;
}

/** The view's `roll` is empty until it is entered. */
export interface FarklePadTypes extends Omit<FarkleTypes, 'state' | 'action'> {
  readonly state: PadState;
  readonly action: FarklePadAction;
}

/** How many dice the throw that is awaited has. */
export const diceToThrow = ({ setAside }: FarkleView): number => DICE - setAside.length;

/** Why the mover's turn cannot end with these points. Single fives and bonus rolls reach every step. */
export function checkPoints(view: FarkleView, points: number, settings: FarkleSettings): string | undefined {
  if (points === 0) return undefined;
  if (points > MOST_POINTS_A_TURN) return `The pad takes up to ${grouped(MOST_POINTS_A_TURN)} a turn.`;
  if (points % POINT_STEP !== 0) return `Points come in steps of ${POINT_STEP}, so no turn makes ${points}.`;
  if (points <= view.turnTotal) return `The turn has ${view.turnTotal} already, so it must make more.`;
  return checkBank(view, points, settings);
}

function check(state: PadState, action: FarklePadAction): string | undefined {
  const { view, settings } = state;
  if (view.ending !== null || 'finish' in action) return checkFinish(view.ending !== null, action);
  if ('keep' in action) return view.roll.length === 0 ? ENTER_DICE_FIRST : farkle.check(state, action);
  if (view.roll.length > 0) return DICE_ARE_ENTERED;
  if ('points' in action) return checkPoints(view, action.points, settings);
  const count = diceToThrow(view);
  return action.dice.length === count
    ? undefined
    : `This throw has ${diceInWords(count)}, not ${action.dice.length}.`;
}

function apply(state: PadState, action: FarklePadAction, emit: Emit<FarkleTypes> | undefined): PadState {
  if ('finish' in action) return { ...state, finished: true };
  const step = new FarkleStep(state, undefined, emit);
  if ('dice' in action) return step.enter(action.dice);
  return 'points' in action ? step.write(action.points) : step.take(action);
}

function leave(state: PadState, seat: number, emit: Emit<FarkleTypes> | undefined): PadState {
  const after = state.view.ending === null ? new FarkleStep(state, undefined, emit).forfeit(seat) : state;
  return after.view.ending === null ? after : { ...after, finished: true };
}

/** Farkle with real dice. Of all that could be entered, its `choices` hold only the farkle. */
export const farklePad: Game<FarklePadTypes> = {
  ...padOf(farkle),
  action: actionSchema,
  viewSchema: farkle.viewSchema,
  pad: {
    awaitsEntry: ({ roll, ending }) => roll.length === 0 || ending !== null,
    isDueThrow: (_, action) => 'dice' in action,
  },
  setup: (terms, _, emit) => new FarkleStep(beforeFirstThrow({ ...terms }), undefined, emit).open(),
  actor: ({ view, finished }) => (finished ? undefined : view.mover),
  choices(view, terms) {
    if (view.ending !== null) return [{ action: FINISH }];
    return view.roll.length > 0 ? farkle.choices(view, { ...terms }) : [{ action: { points: 0 } }];
  },
  check,
  apply: (state, action, _, emit) => apply(state, action, emit),
  fault: (state, _, emit) => leave(state, state.view.mover, emit),
  resign: (state, seat, _, emit) => leave(state, seat, emit),
  isOut: ({ view }) => view.ending !== null,
  outcome: farkle.outcome,
  view: ({ view }) => view,
};
