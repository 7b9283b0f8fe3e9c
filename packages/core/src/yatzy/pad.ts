import * as z from 'zod';
import type { Choice, Emit, Game, Seat } from '../game.ts';
import { accept, refuse, type Result } from '../result.ts';
import {
  checkFinish,
  DICE_ARE_ENTERED,
  ENTER_DICE_FIRST,
  FINISH,
  finishSchema,
  padOf,
} from '../score-pad.ts';
import { listed } from '../words.ts';
import { type Box, BOX_NAMES, boxTitle } from './boxes.ts';
import { check, checkBox, choices } from './choices.ts';
import { areAmong, type Dice, DICE_COUNT, inRisingOrder, THROWS, without } from './dice.ts';
import { yatzy } from './game.ts';
import type { YatzySettings } from './settings.ts';
import { gainOf } from './sheet.ts';
import { fillBox, firstThrow, forfeit, resign, throwAgain } from './turns.ts';
import {
  type Sheet,
  THROWS_A_TURN,
  type YatzyAction,
  yatzyActionSchema,
  type YatzyState,
  type YatzyTypes,
  type YatzyView,
  yatzyViewSchema,
} from './types.ts';

const throwsLeftSchema = z
  .int()
  .min(0)
  .max(THROWS_A_TURN - 1);

/** All five dice as they lie. With fewer throws left than are due, the throws between were not entered. */
const throwSchema = z
  .strictObject({
    dice: z.array(z.int().min(1).max(6)).length(DICE_COUNT).readonly(),
    throwsLeft: throwsLeftSchema,
  })
  .readonly();
const pointsSchema = z.strictObject({ box: z.enum(BOX_NAMES), points: z.int().min(0) }).readonly();
const actionSchema = z.union([...yatzyActionSchema.options, throwSchema, pointsSchema, finishSchema]);

export type YatzyPadAction = z.infer<typeof actionSchema>;

/** `dice` is empty until they are entered. */
export interface YatzyPadView extends YatzyView {
  /** Only while entered dice lie: the `throwsLeft` of the throw that was awaited. */
  readonly due?: number;
}

export const dueOf = ({ due, throwsLeft }: YatzyPadView): number => due ?? throwsLeft;

interface PadState extends YatzyState {
  readonly view: YatzyPadView;
  readonly finished?: true;
}

export interface YatzyPadTypes extends Omit<YatzyTypes, 'state' | 'action' | 'view'> {
  readonly state: PadState;
  readonly action: YatzyPadAction;
  readonly view: YatzyPadView;
}

type Tell = Emit<YatzyTypes> | undefined;

const isYatzyMove = (action: YatzyPadAction): action is YatzyAction => 'keep' in action || 'score' in action;

/** For each score that a box can now take, dice that give it. They are a joker only where no others do. */
function examplesFor(sheet: Sheet, box: Box, settings: YatzySettings): Map<number, Dice> {
  const examples = new Map<number, Dice>();
  for (const { dice } of THROWS) {
    const { points, joker } = gainOf(sheet, dice, box, settings);
    if (!joker || !examples.has(points)) examples.set(points, dice);
  }
  return examples;
}

/** "0, 3, 6 or 9", "5 to 30". */
function scoresInWords(scores: readonly number[]): string {
  const [first, ...rest] = scores.toSorted((one, other) => one - other);
  const last = rest[rest.length - 1];
  if (rest.length < 10 || last - rest[0] >= rest.length) return listed([first, ...rest], 'or');
  return rest[0] === first + 1 ? `${first} to ${last}` : `${first}, or ${rest[0]} to ${last}`;
}

/** The position with dice that give these points, so that the ordinary rules can judge and score it. */
function withExample(
  { view, settings }: YatzyState,
  seat: Seat,
  box: Box,
  points: number,
): Result<YatzyState> {
  const closed = checkBox(view.sheets[seat], box, settings);
  if (closed !== undefined) return refuse(closed);
  const examples = examplesFor(view.sheets[seat], box, settings);
  const dice = examples.get(points);
  if (dice === undefined)
    return refuse(`${boxTitle(box)} takes ${scoresInWords([...examples.keys()])}, not ${points}.`);
  const state = { settings, view: { ...view, dice } };
  const refusal = check(state, { score: box });
  return refusal === undefined ? accept(state) : refuse(refusal);
}

function checkEntry(state: PadState, action: YatzyPadAction): string | undefined {
  const { view } = state;
  if (view.mover === null || 'finish' in action) return checkFinish(view.mover === null, action);
  if (isYatzyMove(action)) return view.dice.length === 0 ? ENTER_DICE_FIRST : check(state, action);
  if (view.dice.length > 0) return DICE_ARE_ENTERED;
  if ('box' in action) {
    const example = withExample(state, view.mover, action.box, action.points);
    return example.ok ? undefined : example.reason;
  }
  if (action.throwsLeft > view.throwsLeft) return `This is throw ${THROWS_A_TURN - view.throwsLeft} already.`;
  return action.throwsLeft < view.throwsLeft || areAmong(view.kept, action.dice)
    ? undefined
    : `${view.kept.join(' ')} were kept, so they must be among the dice.`;
}

const awaiting = (settings: YatzySettings, view: YatzyView): PadState => ({
  settings,
  view: { ...view, dice: [] },
});

function apply(state: PadState, action: YatzyPadAction, emit: Tell): PadState {
  const { view, settings } = state;
  const { mover: seat, turn } = view;
  if ('finish' in action || seat === null) return { ...state, finished: true };
  if ('keep' in action) return awaiting(settings, throwAgain(view, action.keep, undefined, emit));
  if ('score' in action) return awaiting(settings, fillBox(state, action.score, undefined, emit));
  if ('box' in action) {
    const example = withExample(state, seat, action.box, action.points);
    if (!example.ok) throw new Error(`An entry was not checked: ${example.reason}`);
    const tell: Tell = emit && ((event) => emit(event.type === 'score' ? { ...event, dice: [] } : event));
    return awaiting(settings, fillBox(example.value, action.box, undefined, tell));
  }
  const { throwsLeft } = action;
  const kept = throwsLeft === view.throwsLeft ? view.kept : [];
  const dice = inRisingOrder(action.dice);
  emit?.({ type: 'throw', seat, turn, kept, thrown: without(dice, kept), dice, throwsLeft });
  return { ...state, view: { ...view, dice, kept, throwsLeft, due: view.throwsLeft } };
}

/** The boxes that can be given points without dice. */
export const writableBoxes = (sheet: Sheet, settings: YatzySettings): Box[] =>
  sheet.open.filter((box) => checkBox(sheet, box, settings) === undefined);

/** The points that the mover can write without dice, by box and then from the lowest. */
function pointsChoices(view: YatzyView, seat: Seat, settings: YatzySettings): Choice<YatzyPadAction>[] {
  return writableBoxes(view.sheets[seat], settings).flatMap((box) =>
    [...examplesFor(view.sheets[seat], box, settings)]
      .filter(([, dice]) => check({ settings, view: { ...view, dice } }, { score: box }) === undefined)
      .sort(([one], [other]) => one - other)
      .map(([points]) => ({ action: { box, points } })),
  );
}

const afterLeaving = ({ settings }: PadState, view: YatzyView): PadState =>
  view.mover === null ? { ...awaiting(settings, view), finished: true } : { settings, view };

/** Yatzy with real dice. Its `choices` leave out the throws that could be entered. */
export const yatzyPad: Game<YatzyPadTypes> = {
  ...padOf(yatzy),
  action: actionSchema,
  viewSchema: z.lazy(() => z.intersection(yatzyViewSchema, z.object({ due: throwsLeftSchema.optional() }))),
  pad: {
    awaitsEntry: ({ dice }) => dice.length === 0,
    isDueThrow: ({ throwsLeft }, action) => 'dice' in action && action.throwsLeft === throwsLeft,
  },
  setup: ({ settings, rights }, _, emit) => awaiting(settings, firstThrow(rights, settings, undefined, emit)),
  actor: ({ view, finished }) =>
    finished ? undefined : (view.mover ?? view.sheets.findLastIndex(({ forfeited }) => !forfeited)),
  choices(view, { settings }) {
    if (view.mover === null) return [{ action: FINISH }];
    return view.dice.length > 0 ? choices(view, settings) : pointsChoices(view, view.mover, settings);
  },
  check: checkEntry,
  apply: (state, action, _, emit) => apply(state, action, emit),
  fault: (state, _, emit) =>
    afterLeaving(state, state.view.mover === null ? state.view : forfeit(state, undefined, emit)),
  resign: (state, seat, _, emit) => afterLeaving(state, resign(state, seat, undefined, emit)),
  isOut: ({ view }) => view.mover === null,
  outcome: yatzy.outcome,
  view: ({ view }) => view,
};
