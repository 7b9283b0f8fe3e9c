import {
  type Emit,
  type Game,
  type GameTypes,
  type Outcome,
  placesBy,
  printable,
  quoted,
  type Seat,
  type SettingValues,
  type Viewer,
} from '@parlor/core';
import * as z from 'zod';
import { type Draw, fileChance } from './file-chance.ts';
import { AuthorMistake } from './mistake.ts';
import type { FileRules } from './rules.ts';
import { inWords, sameJson } from './values.ts';

/** After this many steps a game is cut off as a draw. */
export const MOST_STEPS = 100_000;
const LONGEST_SUMMARY = 60;

/** A game file's own state, and what the referee keeps beside it. */
export interface FileState {
  readonly own: unknown;
  readonly seats: number;
  /** As the file says, even if the game was forfeited or cut off. */
  readonly actor: Seat | undefined;
  readonly steps: number;
  /** How often the actor has changed. Luck is drawn by the turn. */
  readonly turn: number;
  readonly forfeited?: Seat;
}

/** `draws` is empty in a game with secrets. */
export type FileEvent =
  | { readonly type: 'start'; readonly draws: readonly Draw[] }
  | { readonly type: 'move'; readonly seat: Seat; readonly action: unknown; readonly draws: readonly Draw[] }
  | { readonly type: 'forfeit'; readonly seat: Seat }
  | ({ readonly type: 'end' } & Outcome);

/** A view is the file's own, with nothing round it. */
export interface FileTypes extends GameTypes {
  readonly settings: SettingValues;
  readonly board: null;
  readonly state: FileState;
  readonly event: FileEvent;
}

const eventSchema: z.ZodType<FileEvent> = z.lazy(() => {
  const seat = z.int().min(0);
  const draw = z.union([
    z.object({ die: z.int() }),
    z.object({ pick: z.json() }),
    z.object({ shuffle: z.array(z.json()) }),
  ]);
  const draws = z.array(draw).describe('What `chance` gave, in order. Empty in a game with secrets');
  const [places, scores] = [z.array(z.int()), z.array(z.number())];
  return z.discriminatedUnion('type', [
    z.object({ type: z.literal('start'), draws }),
    z.object({ type: z.literal('move'), seat, action: z.json(), draws }),
    z.object({ type: z.literal('forfeit'), seat }),
    z.object({ type: z.literal('end'), places, scores, turns: z.int(), cutOff: z.boolean() }),
  ]);
});

export const labelOf = (rules: FileRules, action: unknown): string =>
  printable(rules.text('label', action) ?? inWords(action));

const actorOf = ({ actor, steps, forfeited }: FileState): Seat | undefined =>
  forfeited === undefined && steps < MOST_STEPS ? actor : undefined;

/** A file need give scores only at the end. */
function scoresSoFar(rules: FileRules, { own, seats }: FileState): readonly number[] {
  try {
    return rules.scores(own, seats);
  } catch (error) {
    if (!(error instanceof AuthorMistake)) throw error;
    return new Array<number>(seats).fill(0);
  }
}

function outcomeOf(rules: FileRules, state: FileState): Outcome {
  const { actor, forfeited, steps } = state;
  const scores = actor === undefined ? rules.scores(state.own, state.seats) : scoresSoFar(rules, state);
  const cutOff = actor !== undefined && forfeited === undefined;
  const merits = scores.map((score, seat) => (seat === forfeited ? -Infinity : cutOff ? 0 : score));
  return { places: placesBy(merits), scores, turns: steps, cutOff };
}

function paragraphsOf({ help = '' }: FileRules): string[] {
  const paragraphs = help.split(/\n\s*\n/).map((text) => printable(text).replace(/ +/g, ' ').trim());
  return paragraphs.filter(Boolean);
}

function summaryOf(rules: FileRules): string {
  const [sentence] = paragraphsOf(rules)
    .at(0)
    ?.split(/[.!?](?: |$)/) ?? ['From a game file'];
  return sentence.length > LONGEST_SUMMARY ? `${sentence.slice(0, LONGEST_SUMMARY - 1)}…` : sentence;
}

/** A game file's rules as a `Game`. The referee's states are frozen and checked; a search's are not. */
export function gameOf(rules: FileRules): Game<FileTypes> {
  const started = (own: unknown, seats: number): FileState => ({
    own,
    seats,
    actor: rules.actor(own, seats),
    steps: 0,
    turn: 0,
  });
  const told = (state: FileState, event: FileEvent, emit: Emit<FileTypes>): FileState => {
    emit(event);
    if (actorOf(state) === undefined) emit({ type: 'end', ...outcomeOf(rules, state) });
    return state;
  };
  const forfeit = (state: FileState, seat: Seat, emit: Emit<FileTypes> | undefined): FileState => {
    const next = { ...state, forfeited: seat };
    return emit ? told(next, { type: 'forfeit', seat }, emit) : next;
  };
  const view = ({ own, actor }: FileState, viewer: Viewer): unknown => {
    // A file has no view of all secrets, so the host looks over the actor's shoulder.
    const seat = viewer === 'host' ? actor : viewer;
    return rules.view(own, typeof seat === 'number' ? seat : null);
  };
  /** A pick may be of something that JSON cannot hold, such as a function. */
  const shown = (draws: readonly Draw[]): readonly Draw[] =>
    rules.hasSecrets ? [] : draws.filter((draw) => 'die' in draw || z.json().safeParse(draw).success);
  const anyJson: z.ZodType = z.unknown().describe('Any JSON value, as the game file has it');

  return {
    name: rules.name,
    title: rules.name.replace(/[-_]/g, ' ').replace(/^./u, (first) => first.toUpperCase()),
    summary: summaryOf(rules),
    rulesVersion: 1,
    seats: rules.seats,
    scoreUnit: 'points',
    turnUnit: 'move',
    takesTurnLimit: false,
    settings: rules.settings,
    board: z.null(),
    action: anyJson,
    viewSchema: anyJson,
    eventSchema,
    defaultBoard: () => null,
    explain: () =>
      rules.help ? paragraphsOf(rules) : ['The highest score wins. The game file says no more.'],

    setup: ({ rights, settings }, chance, emit) => {
      const draws: Draw[] = [];
      const own = rules.frozen('setup', rules.setup(rights.length, settings, fileChance(chance.deal, draws)));
      const state = started(own, rights.length);
      return emit ? told(state, { type: 'start', draws: shown(draws) }, emit) : state;
    },
    actor: actorOf,
    choices: (seen) => rules.choices(seen).map((action) => ({ action })),
    check: (state, action) => {
      rules.frozen('apply', state.own);
      const choices = rules.choices(view(state, 'host'));
      const choice = choices.find((own) => sameJson(own, action));
      if (choice === undefined) return `${quoted(inWords(action))} is not among the choices.`;
      rules.frozen('choices', [choice, action]);
      return undefined;
    },
    apply: ({ own: before, seats, actor: seat = 0, steps, turn }, action, chance, emit) => {
      const draws = emit && new Array<Draw>();
      const own = rules.apply(before, action, fileChance(chance.turn(seat, turn), draws));
      // What is listened to is also shown, so it is checked at once.
      if (emit) rules.frozen('apply', own);
      const actor = rules.actor(own, seats);
      const next = { own, seats, actor, steps: steps + 1, turn: actor === seat ? turn : turn + 1 };
      return emit ? told(next, { type: 'move', seat, action, draws: shown(draws ?? []) }, emit) : next;
    },
    fault: (state, _chance, emit) => forfeit(state, state.actor ?? 0, emit),
    resign: (state, seat, _chance, emit) => forfeit(state, seat, emit),
    outcome: (state) => outcomeOf(rules, state),
    scoresSoFar: (state) => scoresSoFar(rules, state),
    view,
    ...(rules.canSample && {
      sample: (seen, { rights }, random) =>
        started(
          rules.frozen('sample', rules.sample(rules.frozen('view', seen), fileChance(random))),
          rights.length,
        ),
    }),
    viewEvent: (event) => event,
  };
}
