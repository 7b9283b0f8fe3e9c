import { percent } from '@parlor/core';
import type { CoachingDependencies } from '@parlor/arena/coaching';
import { useCallback, useState } from 'react';
import { bar, COLOURS, type Line, muted } from '../canvas/index.ts';
import { type Loaded, useLoaded, useServices } from '../stage/index.ts';

const BAR_WIDTH = 40;

/** Goes under the bar of a table that is being computed. */
export const KEPT_NOTE: Line = [muted('This is done once and kept. It goes on if you press Esc.')];

export interface Coaching<Value> extends Loaded<Value> {
  /** What is being computed, with a bar. Undefined while the work tells of no progress. */
  readonly progress: readonly Line[] | undefined;
}

export const progressLines = ({ title, share }: { title: string; share: number }): Line[] => [
  [`${title}…`],
  [...bar(share, BAR_WIDTH, COLOURS.accent), muted(` ${percent(share).padStart(4)}`)],
];

/** Runs work that needs tables or threads. It must be the same function from render to render (`useCallback`). */
export function useCoaching<Value>(
  work: (dependencies: CoachingDependencies) => Promise<Value>,
): Coaching<Value> {
  const { pool, tables } = useServices();
  const [progress, setProgress] = useState<readonly Line[]>();
  const loaded = useLoaded(
    useCallback(
      (signal: AbortSignal) => {
        const onProgress = (title: string, share: number): void =>
          setProgress(share < 1 ? progressLines({ title, share }) : undefined);
        return work({ pool, tables, signal, onProgress });
      },
      [work, pool, tables],
    ),
  );
  return { ...loaded, progress };
}
