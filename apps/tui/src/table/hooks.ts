import type { GameTypes } from '@parlor/core';
import { useEffect, useLayoutEffect, useState } from 'react';
import type { ShownTable } from './board-kind.ts';

/** Stops play while `held`, as under a dialog. */
export function useHold({ hold }: Pick<ShownTable, 'hold'>, held: boolean): void {
  useLayoutEffect(() => (held ? hold() : undefined), [hold, held]);
}

/** Which of `count` pictures of the step being shown is due; undefined when no step is being shown. */
export function useAnimation<T extends GameTypes>(
  { showing }: ShownTable<T>,
  count: number,
): number | undefined {
  const [latest, setLatest] = useState({ showing, picture: 0 });
  useEffect(() => {
    if (showing === undefined || count < 2) return undefined;
    const began = performance.now();
    const each = showing.milliseconds / count;
    const advance = (): void =>
      setLatest({ showing, picture: Math.floor((performance.now() - began) / each) });
    const timer = setInterval(advance, Math.max(15, each / 2));
    return () => clearInterval(timer);
  }, [showing, count]);
  if (showing === undefined) return undefined;
  return latest.showing === showing ? Math.min(latest.picture, count - 1) : 0;
}

/** What a person has chosen so far towards one decision. It starts empty with each step. */
export function useDraft<Draft>({
  serial,
}: Pick<ShownTable<GameTypes>, 'serial'>): [Partial<Draft>, (changes: Partial<Draft>) => void] {
  const [latest, setLatest] = useState<{ serial: number; draft: Partial<Draft> }>({ serial, draft: {} });
  const draft: Partial<Draft> = latest.serial === serial ? latest.draft : {};
  return [draft, (changes) => setLatest({ serial, draft: { ...draft, ...changes } })];
}
