import { useEffect, useLayoutEffect, useState } from 'react';
import type { Observable } from 'rxjs';

/** The latest value of an observable, which must be the same one from render to render (`useMemo`). */
export function useObserved<Value>(source: Observable<Value>): Value | undefined {
  const [latest, setLatest] = useState<{ readonly value: Value }>();
  useLayoutEffect(() => {
    const subscription = source.subscribe((value) => setLatest({ value }));
    return () => subscription.unsubscribe();
  }, [source]);
  return latest?.value;
}

/** Which of `count` pictures of the step being shown is due; undefined when no step is being shown. */
export function useAnimation(
  { showing }: { readonly showing: { readonly milliseconds: number } | undefined },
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
export function useDraft<Draft>(step: number): [Partial<Draft>, (changes: Partial<Draft>) => void] {
  const [latest, setLatest] = useState<{ step: number; draft: Partial<Draft> }>({ step, draft: {} });
  // After an undo the same step comes again, and must not find its old draft.
  if (latest.step !== step) setLatest({ step, draft: {} });
  const draft: Partial<Draft> = latest.step === step ? latest.draft : {};
  return [draft, (changes) => setLatest({ step, draft: { ...draft, ...changes } })];
}
