import {
  type Advice,
  type Evaluation,
  examine,
  type Examined,
  isUnforced,
  judge,
  type Situation,
  type SolverTables,
  type Verdict,
} from '@parlor/ai';
import { type GameRecord, Match, type Seat, type Terms } from '@parlor/core';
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
  readonly from: number;
  readonly tables: SolverTables;
}

export const examineTask = gameTask<ExamineRequest, Examined<unknown>[]>(
  'coach:examine',
  ({ game, record, from, tables }) => {
    const match = new Match(game, record);
    for (const step of record.steps.slice(0, from)) match.retake(step);
    return examine(coachOf(game, match.terms), match, record.steps.slice(from), tables);
  },
);

export const openingTask = gameTask<{ terms: Terms; tables: SolverTables }, Evaluation>(
  'coach:opening',
  ({ game, terms, tables }) => coachOf(game, terms).opening(terms, tables),
);

/** The places among a record's steps at which the seat had a choice, and made it. */
export const decisionsTask = gameTask<{ record: GameRecord; seat: Seat }, number[]>(
  'coach:decisions',
  ({ game, record, seat }) => {
    const match = new Match(game, record, { keepSteps: false });
    return record.steps.flatMap((step, index) => {
      const decided = step.seat === seat && 'action' in step && isUnforced(match);
      match.retake(step);
      return decided ? index : [];
    });
  },
);

interface JudgeRequest {
  readonly record: GameRecord;
  /** Places among its steps, from `decisionsTask`. */
  readonly places: readonly number[];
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
  ({ game, record, places, tables }) => {
    const match = new Match(game, record, { keepSteps: false });
    const coach = coachOf(game, match.terms);
    const wanted = new Set(places);
    const judged: JudgedStep[] = [];
    for (const [place, step] of record.steps.entries()) {
      if (wanted.has(place) && 'action' in step) {
        const { verdict, slip } = judge(coach, match, step, tables);
        judged.push({ id: place + 1, ...verdict, slip });
      }
      match.retake(step);
    }
    return judged;
  },
);

/** For the worker to serve. */
export const COACHING_TASKS: Tasks = [adviceTask, examineTask, openingTask, decisionsTask, judgeTask];
