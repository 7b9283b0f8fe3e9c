import {
  type Advice,
  type Evaluation,
  examine,
  type Examined,
  isUnforced,
  judge,
  type Move,
  movesIn,
  placesWithin,
  type Scope,
  type Situation,
  type SolverTables,
  type Verdict,
  wholeMove,
} from '@parlor/ai';
import { type GameRecord, Match, type Terms } from '@parlor/core';
import type { Tasks } from '@parlor/platform';
import { coachOf } from '../game-definition.ts';
import { gameTask } from '../game-task.ts';

interface AdviceRequest {
  readonly situation: Situation;
  readonly tables: SolverTables;
  readonly alsoValue?: unknown;
}

export const adviceTask = gameTask<AdviceRequest, Advice<unknown>>(
  'coach:advise',
  ({ game, situation, tables, alsoValue }) =>
    coachOf(game, situation.terms).advise(situation, tables, alsoValue),
);

interface ExamineRequest {
  /** With its steps up to the last that is to be examined. */
  readonly record: GameRecord;
  readonly scope: Scope;
  readonly tables: SolverTables;
}

export const examineTask = gameTask<ExamineRequest, Examined<unknown>[]>(
  'coach:examine',
  ({ game, record, scope, tables }) => {
    const match = new Match(game, record, { keepSteps: false });
    return examine(coachOf(game, match.terms), match, record.steps, tables, scope);
  },
);

export const openingTask = gameTask<{ terms: Terms; tables: SolverTables }, Evaluation>(
  'coach:opening',
  ({ game, terms, tables }) => coachOf(game, terms).opening(terms, tables),
);

export const movesTask = gameTask<{ record: GameRecord }, Move[]>('coach:moves', ({ game, record }) => {
  const match = new Match(game, record, { keepSteps: false });
  return movesIn(coachOf(game, match.terms), match, record.steps);
});

interface JudgeRequest {
  readonly record: GameRecord;
  /** From `movesTask`. */
  readonly moves: readonly Move[];
  readonly tables: SolverTables;
}

export interface JudgedStep extends Verdict<unknown> {
  /** The step from 1, as in a bot's `decide` line. */
  readonly id: number;
  /** The kind of fault, if it cost something and the coach can tell. */
  readonly slip?: string;
}

export const judgeTask = gameTask<JudgeRequest, JudgedStep[]>(
  'coach:judge',
  ({ game, record, moves, tables }) => {
    const match = new Match(game, record, { keepSteps: false });
    const coach = coachOf(game, match.terms);
    const most = coach.moves?.limits(match.terms).decisions ?? Infinity;
    const wanted = new Set(placesWithin(moves, most));
    const judged = new Map<number, JudgedStep>();
    for (const [place, step] of record.steps.entries()) {
      if (wanted.has(place) && 'action' in step && isUnforced(match)) {
        const { verdict, slip } = judge(coach, match, step, tables);
        judged.set(place, { id: place + 1, ...verdict, slip });
      }
      match.retake(step);
    }
    return moves
      .map(({ places }) => places.flatMap((place) => judged.get(place) ?? []))
      .filter((parts) => parts.length > 0)
      .map((parts) => wholeMove(parts, coach.scale));
  },
);

/** For the worker to serve. */
export const COACHING_TASKS: Tasks = [adviceTask, examineTask, openingTask, movesTask, judgeTask];
