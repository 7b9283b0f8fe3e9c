import { useLayoutEffect, useState } from 'react';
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
