import { counted } from '@parlor/core';
import type { ReviewedDecision } from '../api/responses.ts';
import type { FirstAnswer } from './exercise.ts';

type Listed = Pick<ReviewedDecision, 'step' | 'grade'>;

/** By step: how each of a review's moves was first answered when it was tried again. */
export type Retried = ReadonlyMap<number, FirstAnswer>;

/** The moves that are posed in turn from one of a review's list on. A run of mistakes stops before the slight ones. */
export function retriesFrom<Move extends Listed>(listed: readonly Move[], index: number): Move[] {
  const rest = listed.slice(index);
  return rest.filter(({ grade }) => grade !== 'good' || rest[0].grade === 'good');
}

/** What the screen says round one move of such a run. */
export function retryWords(
  { label, cost }: { readonly label: string; readonly cost: string },
  index: number,
  count: number,
): { title: string; count: string; task: string; onward: string } {
  return {
    title: 'Try again',
    count: `${index + 1} of ${count}`,
    task: `Do better than “${label}” (${cost}).`,
    onward: index + 1 < count ? 'next' : 'back to the review',
  };
}

/** A move that is tried once more keeps its first answer. */
export const withRetry = (retried: Retried, step: number, first: FirstAnswer): Retried =>
  retried.has(step) ? retried : new Map(retried).set(step, first);

/** Undefined until one of the moves has been tried. */
export function retryScore(listed: readonly Listed[], retried: Retried): string | undefined {
  const answers = listed.flatMap(({ step }) => retried.get(step) ?? []);
  const found = answers.filter(({ right }) => right).length;
  return answers.length > 0
    ? `${found} of ${counted(answers.length, 'move')} found at the first try`
    : undefined;
}
