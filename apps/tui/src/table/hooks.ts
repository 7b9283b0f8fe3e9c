import { useLayoutEffect } from 'react';
import type { ShownTable } from './board-kind.ts';

/** Stops play while `held`, as under a dialog. */
export function useHold({ hold }: Pick<ShownTable, 'hold'>, held: boolean): void {
  useLayoutEffect(() => (held ? hold() : undefined), [hold, held]);
}
