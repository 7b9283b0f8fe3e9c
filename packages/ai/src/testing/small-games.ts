import {
  type Chance,
  type Game,
  placesBy,
  range,
  replaced,
  type Seat,
  settingsOf,
  type Viewer,
} from '@parlor/core';
import * as z from 'zod';

interface SmallTypes<State, Action> {
  readonly settings: Readonly<Record<string, never>>;
  readonly board: null;
  readonly state: State;
  readonly action: Action;
  readonly event: never;
  readonly view: State;
}

interface SmallRules<State, Action> {
  readonly setup: (seats: number, chance: Chance) => State;
  readonly actor: (state: State) => Seat | undefined;
  readonly actions: (view: State) => readonly Action[];
  readonly apply: (state: State, action: Action, chance: Chance) => State;
  readonly scores: (state: State) => readonly number[];
  readonly view?: (state: State, viewer: Viewer) => State;
  readonly sample?: Game<SmallTypes<State, Action>>['sample'];
}

/** A whole `Game` from the few members that a search needs. */
export function smallGame<State, Action>(rules: SmallRules<State, Action>): Game<SmallTypes<State, Action>> {
  const { actor, actions, apply, scores, view = (state) => state, sample = (seen) => seen } = rules;
  return {
    name: 'small',
    title: 'A small game',
    summary: '',
    rulesVersion: 1,
    seats: [1, 6],
    scoreUnit: 'points',
    turnUnit: 'turn',
    takesTurnLimit: false,
    settings: settingsOf({}),
    board: z.null(),
    action: z.custom<Action>(),
    viewSchema: z.custom<State>(),
    eventSchema: z.never(),
    defaultBoard: () => null,
    explain: () => [],
    setup: ({ rights }, chance) => rules.setup(rights.length, chance),
    actor,
    choices: (seen) => actions(seen).map((action) => ({ action })),
    check: (state, action) => (actions(state).includes(action) ? undefined : 'That is no choice.'),
    apply,
    fault: () => {
      throw new Error('A bot took an illegal action.');
    },
    outcome: (state) => ({ places: placesBy(scores(state)), scores: scores(state), turns: 0, cutOff: false }),
    scoresSoFar: scores,
    view,
    sample,
    viewEvent: (event) => event,
  };
}

const GOAL = 100;

export const pig = smallGame({
  setup: (seats) => ({ scores: range(seats).map(() => 0), seat: 0, held: 0 }),
  actor: ({ scores, seat }) => (scores.some((score) => score >= GOAL) ? undefined : seat),
  actions: ({ held }) => (held > 0 ? ['roll', 'hold'] : ['roll']),
  apply({ scores, seat, held: before }, action, chance) {
    const die = action === 'roll' ? chance.deal.below(6) + 1 : 0;
    const held = die === 1 ? 0 : before + die;
    if (die > 1 && scores[seat] + held < GOAL) return { scores, seat, held };
    return { scores: replaced(scores, seat, scores[seat] + held), seat: (seat + 1) % scores.length, held: 0 };
  },
  scores: ({ scores }) => scores,
});
