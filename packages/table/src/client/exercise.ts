import type { Result } from '@parlor/core';
import type { Feed } from '@parlor/observers';
import { BehaviorSubject, from } from 'rxjs';
import type { Answer, Marking, Posed } from '../api/exercises.ts';
import type { Command } from '../protocol/index.ts';
import type { Moment } from './moment.ts';

/** How a position was first answered. To ask for the solution is not right, and has no action or cost. */
export interface FirstAnswer {
  readonly right: boolean;
  readonly action?: unknown;
  readonly cost?: number;
}

export interface ExerciseState {
  /** `wrong` waits for another try or for `reveal`. `solved` shows the solution, found or asked for. */
  readonly phase: 'asking' | 'marking' | 'wrong' | 'solved';
  /** While `wrong` or `solved`. */
  readonly marking?: Marking;
  /** Which move of the solution the board shows. */
  readonly chosen: number;
  /** Rises whenever the board is to forget what was picked on it. */
  readonly serial: number;
  readonly first?: FirstAnswer;
  /** Why the last answer could not be marked. It does not count. */
  readonly problem?: string;
}

/** One position, posed with its answer hidden. No answer changes it, so no dice are ever thrown. */
export class Exercise {
  readonly states = new BehaviorSubject<ExerciseState>({ phase: 'asking', chosen: 0, serial: 0 });
  private readonly feed: Feed;

  constructor(
    readonly posed: Posed,
    private readonly mark: (answer: Answer) => Promise<Result<Marking>>,
  ) {
    const { players, about, past, view } = posed;
    const updates = from(past.map((step) => ({ ...step, view: step.view ?? view })));
    this.feed = { names: players.map(({ name }) => name), terms: about.terms, updates };
  }

  /** What the board draws. It asks throughout, so that it can show the move under discussion. */
  momentOf({ marking, chosen }: ExerciseState): Moment {
    const { feed, send } = this;
    const { seat, view, text, choices, log } = this.posed;
    const shown = marking?.solution?.at(chosen) ?? marking?.attempt?.move;
    return {
      ...{ names: feed.names, terms: feed.terms, feed, view, text, log, send },
      viewer: seat,
      actor: seat,
      question: { seat, choices },
      suggested: shown?.action,
      plan: shown?.plan?.order,
      showing: undefined,
      outcome: undefined,
      held: [],
    };
  }

  readonly play = (action: unknown): void => this.answer({ type: 'play', action });

  readonly send = (command: Command): void => {
    if (command.type === 'order') this.answer({ type: 'order', order: command.order });
  };

  readonly reveal = (): void => this.answer({ type: 'reveal' });

  readonly retry = (): void => {
    if (this.states.value.phase === 'wrong') this.show({ phase: 'asking', marking: undefined });
  };

  readonly choose = (chosen: number): void => this.show({ chosen });

  private answer(answer: Answer): void {
    const before = this.states.value;
    if (before.phase !== 'asking' && !(before.phase === 'wrong' && answer.type === 'reveal')) return;
    this.states.next({ ...before, phase: 'marking', problem: undefined });
    this.mark(answer).then(
      (marked) => {
        if (!marked.ok) return this.states.next({ ...before, problem: marked.reason });
        const { attempt, solution } = marked.value;
        const { right = false, move, cost } = attempt ?? {};
        const own = solution?.findIndex(({ label }) => label === move?.label) ?? 0;
        this.show({
          phase: solution ? 'solved' : 'wrong',
          marking: marked.value,
          chosen: Math.max(0, own),
          first: before.first ?? { right, action: move?.action, cost },
        });
      },
      (error: unknown) => this.states.error(error),
    );
  }

  private show(changes: Partial<ExerciseState>): void {
    const state = this.states.value;
    this.states.next({ ...state, ...changes, serial: state.serial + 1, problem: undefined });
  }
}
