import { clamp } from '@parlor/core';
import { bind, type Binding, KEYS, stepOf, usePreference } from '../stage/index.ts';
import { PACE_NAMES, PACES, paceSchema } from './pacer.ts';

/** The milliseconds of a beat, and the keys that change them. */
export function usePace(): { readonly beat: number; readonly paceKey: Binding } {
  const [pace, setPace] = usePreference('pace', paceSchema);
  const change = (key: string): void =>
    setPace(PACE_NAMES[clamp(PACE_NAMES.indexOf(pace) + stepOf(key), 0, PACE_NAMES.length - 1)]);
  return { beat: PACES[pace], paceKey: bind(KEYS.pace, `pace: ${pace}`, change) };
}
