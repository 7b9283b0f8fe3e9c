import type { CreatedTable, NewTable } from '@parlor/table/api';
import { useState } from 'react';
import { request } from '../api.ts';
import { go } from '../navigation.tsx';

/** By code: who is to sit down from this device at the table that it has just made. */
export const ARRIVING = new Map<string, readonly string[]>();

interface TableMaker {
  /** Makes the table and goes to it. With nobody to seat, this screen becomes its television. */
  readonly make: (table: NewTable, names: readonly string[]) => void;
  readonly busy: boolean;
  readonly problem: string | undefined;
}

export function useNewTable(): TableMaker {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  async function make(table: NewTable, names: readonly string[]): Promise<void> {
    if (busy) return;
    setBusy(true);
    const made = await request<CreatedTable>('/tables', { body: table });
    setBusy(false);
    if (!made.ok) return setProblem(made.reason.error);
    const { code } = made.value;
    ARRIVING.set(code, names);
    go(names.length > 0 ? `/${code}` : `/${code}/tv`, { replace: location.pathname !== '/' });
  }
  return { make: (table, names) => void make(table, names), busy, problem };
}
