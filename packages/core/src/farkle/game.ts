import * as z from 'zod';
import type { Choice, Game } from '../game.ts';
import { alikeInWords } from './combinations.ts';
import { explain } from './explain.ts';
import { leastBankOf, mayBank, outcomeOf } from './position.ts';
import { type Scoring, scoringOf } from './scoring.ts';
import { type FarkleSettings, farkleSettings, USUAL_TURN_LIMIT } from './settings.ts';
import { FarkleStep } from './step.ts';
import {
  type Dice,
  type FarkleAction,
  farkleActionSchema,
  farkleEventSchema,
  type FarkleState,
  type FarkleTerms,
  type FarkleTypes,
  type FarkleView,
  farkleViewSchema,
} from './types.ts';

function whyNotKept(roll: Dice, keep: Dice, scoring: Scoring): string {
  if (keep.length === 0) return 'Set aside at least one die.';
  const alike = (dice: Dice, face: number): Dice => dice.filter((other) => other === face);
  const inWords = (face: number): string => alikeInWords(alike(keep, face).length, face);
  const missing = keep.find((face) => alike(keep, face).length > alike(roll, face).length);
  if (missing !== undefined) return `The throw does not have ${inWords(missing)}.`;
  const idle = keep.find((face) => scoring.keepOf(roll, alike(keep, face)) === undefined) ?? keep[0];
  return `Every die set aside must score, so ${inWords(idle)} cannot be kept.`;
}

/** Why the mover may not bank a turn of that total. */
export function checkBank(view: FarkleView, total: number, settings: FarkleSettings): string | undefined {
  const least = leastBankOf(view, view.mover, settings);
  if (total >= least) return undefined;
  const goal = least > settings.minimum ? 'to open' : 'to be banked';
  return `A turn must reach ${least} ${goal}, and this one has ${total}.`;
}

function check({ settings, view }: FarkleState, action: FarkleAction): string | undefined {
  const scoring = scoringOf(settings);
  const keep = scoring.keepOf(view.roll, action.keep);
  if (keep === undefined) return whyNotKept(view.roll, action.keep, scoring);
  return action.then === 'roll' ? undefined : checkBank(view, view.turnTotal + keep.points, settings);
}

export function beforeFirstThrow({ settings, rights, maxTurns }: FarkleTerms): FarkleState {
  const zeros = rights.map(() => 0);
  const view: FarkleView = {
    turn: 1,
    lastTurn: maxTurns ?? USUAL_TURN_LIMIT,
    mover: 0,
    roll: [],
    setAside: [],
    turnTotal: 0,
    scores: zeros,
    farkles: zeros,
    opened: settings.opening > 0 ? rights.map(() => false) : null,
    forfeited: [],
    finalRoundBy: null,
    ending: null,
  };
  return { settings, view };
}

function choices(view: FarkleView, { settings }: FarkleTerms): Choice<FarkleAction>[] {
  const legal: Choice<FarkleAction>[] = [];
  for (const keep of scoringOf(settings).keepsOf(view.roll)) {
    legal.push(keep.roll);
    if (mayBank(view, keep, settings)) legal.push(keep.bank);
  }
  return legal;
}

export const farkle: Game<FarkleTypes> = {
  name: 'farkle',
  title: 'Farkle',
  summary: 'Bank your points before the dice turn on you',
  rulesVersion: 1,
  seats: [1, 6],
  scoreUnit: 'points',
  turnUnit: 'turn',
  takesTurnLimit: true,
  settings: farkleSettings,
  board: z.null(),
  action: farkleActionSchema,
  viewSchema: farkleViewSchema,
  eventSchema: farkleEventSchema,
  defaultBoard: () => null,
  explain,
  setup: (terms, chance, emit) => new FarkleStep(beforeFirstThrow(terms), chance, emit).open(),
  actor: ({ view }) => (view.ending === null ? view.mover : undefined),
  choices,
  check,
  apply: (state, action, chance, emit) => new FarkleStep(state, chance, emit).take(action),
  fault: (state, chance, emit) => new FarkleStep(state, chance, emit).forfeit(state.view.mover),
  resign: (state, seat, chance, emit) => new FarkleStep(state, chance, emit).forfeit(seat),
  outcome: ({ view }) => outcomeOf(view),
  scoresSoFar: ({ view }) => view.scores,
  view: ({ view }) => view,
  sample: (view, { settings }) => ({ settings, view }),
  viewEvent: (event) => event,
};
