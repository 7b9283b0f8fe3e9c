import {
  type Advice,
  examine,
  type Examined,
  expertOf,
  EXPERTS,
  type Situation,
  type Standing,
  type Tables,
} from '@parlor/ai';
import { type GameId, type GameRecord, GAMES, Match, type Terms, type TypesOf } from '@parlor/core';
import type { Task } from '@parlor/platform';

interface AdviceRequest<K extends GameId> {
  readonly game: K;
  readonly situation: Situation<TypesOf[K]>;
  readonly tables: Tables;
  readonly alsoValue?: TypesOf[K]['action'];
}

export const adviceTask = <K extends GameId>(): Task<AdviceRequest<K>, Advice<TypesOf[K]['action']>> => ({
  name: 'advise',
  run: ({ game, situation, tables, alsoValue }) => expertOf(game).coach.advise(situation, tables, alsoValue),
});

interface ExamineRequest<K extends GameId> {
  /** With its steps up to the last that is to be examined. */
  readonly record: GameRecord<K>;
  readonly from: number;
  readonly tables: Tables;
}

export const examineTask = <K extends GameId>(): Task<
  ExamineRequest<K>,
  Examined<TypesOf[K]['action']>[]
> => ({
  name: 'examine',
  run: ({ record, from, tables }) => {
    const match = new Match<TypesOf[K]>(GAMES[record.game], record);
    for (const step of record.steps.slice(0, from)) match.retake(step);
    return examine(expertOf(record.game).coach, match, record.steps.slice(from), tables);
  },
});

export const openingTask = <K extends GameId>(): Task<
  { game: K; terms: Terms<TypesOf[K]>; tables: Tables },
  Standing
> => ({
  name: 'opening',
  run: ({ game, terms, tables }) => expertOf(game).coach.opening(terms, tables),
});

/** For the worker to serve. */
export const COACHING_TASKS: readonly Task<never, unknown>[] = [
  adviceTask(),
  examineTask(),
  openingTask(),
  ...Object.values(EXPERTS).flatMap(({ tasks }) => tasks),
];
