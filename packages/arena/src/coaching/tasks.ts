import {
  type Advice,
  type Evaluation,
  examine,
  type Examined,
  type Situation,
  type SolverTables,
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
  ({ game, situation, tables, alsoValue }) => coachOf(game).advise(situation, tables, alsoValue),
);

interface ExamineRequest {
  /** With its steps up to the last that is to be examined. */
  readonly record: GameRecord;
  readonly from: number;
  readonly tables: SolverTables;
}

export const examineTask = gameTask<ExamineRequest, Examined<unknown>[]>(
  'coach:examine',
  ({ game, record, from, tables }) => {
    const match = new Match(game, record);
    for (const step of record.steps.slice(0, from)) match.retake(step);
    return examine(coachOf(game), match, record.steps.slice(from), tables);
  },
);

export const openingTask = gameTask<{ terms: Terms; tables: SolverTables }, Evaluation>(
  'coach:opening',
  ({ game, terms, tables }) => coachOf(game).opening(terms, tables),
);

/** For the worker to serve. */
export const COACHING_TASKS: Tasks = [adviceTask, examineTask, openingTask];
