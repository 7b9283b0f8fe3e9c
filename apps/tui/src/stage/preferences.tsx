import { createContext, type ReactNode, useMemo, useState } from 'react';
import type * as z from 'zod';
import { useProvided } from './use-provided.ts';

export type PreferenceValues = Readonly<Record<string, unknown>>;

interface Preferences {
  readonly values: PreferenceValues;
  readonly set: (key: string, value: unknown) => void;
}

const PreferencesContext = createContext<Preferences | undefined>(undefined);

interface PreferencesProps {
  readonly initial: PreferenceValues;
  readonly children: ReactNode;
}

export function PreferencesProvider({ initial, children }: PreferencesProps): ReactNode {
  const [values, setValues] = useState(initial);
  const preferences = useMemo(
    (): Preferences => ({ values, set: (key, value) => setValues((old) => ({ ...old, [key]: value })) }),
    [values],
  );
  return <PreferencesContext value={preferences}>{children}</PreferencesContext>;
}

/** A choice that outlives the screen. The schema's `.catch(…)` gives the value when there is no good one. */
export function usePreference<Value>(
  key: string,
  schema: z.ZodCatch<z.ZodType<Value>>,
): [Value, (value: Value) => void] {
  const { values, set } = useProvided(PreferencesContext);
  const stored = values[key];
  const value = useMemo(() => schema.parse(stored), [schema, stored]);
  return [value, (changed) => set(key, changed)];
}
