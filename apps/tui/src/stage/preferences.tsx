import { loadPreferences, savePreference } from '@parlor/persistence';
import { createContext, type ReactNode, useMemo, useState } from 'react';
import type * as z from 'zod';
import { useServices, withDatabase } from './services.ts';
import { useProvided } from './use-provided.ts';

export type PreferenceValues = Readonly<Record<string, unknown>>;

interface Preferences {
  readonly values: PreferenceValues;
  readonly set: (key: string, value: unknown) => void;
}

const PreferencesContext = createContext<Preferences | undefined>(undefined);

interface PreferencesProps {
  /** These outrank the stored values. */
  readonly initial: PreferenceValues;
  readonly children: ReactNode;
}

/** Preferences are not worth a complaint: where they cannot be stored, they last until the app ends. */
export function PreferencesProvider({ initial, children }: PreferencesProps): ReactNode {
  const { database } = useServices();
  const [values, setValues] = useState((): PreferenceValues => {
    const stored = withDatabase(database, loadPreferences);
    return { ...(stored.ok && stored.value), ...initial };
  });
  const preferences = useMemo(
    (): Preferences => ({
      values,
      set: (key, value) => {
        withDatabase(database, (open) => savePreference(open, key, value));
        setValues((old) => ({ ...old, [key]: value }));
      },
    }),
    [values, database],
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
