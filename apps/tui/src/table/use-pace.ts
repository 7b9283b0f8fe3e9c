import { PACES } from '@parlor/boards/common';
import { clamp } from '@parlor/core';
import * as z from 'zod';
import { bind, type Binding, KEYS, stepOf, usePreference } from '../stage/index.ts';

const PACE_NAMES = ['slow', 'normal', 'fast', 'instant'] as const;
const paceSchema = z.enum(PACE_NAMES).catch('normal');

/** The milliseconds of a beat, and the keys that change them. */
export function usePace(): { readonly beat: number; readonly paceKey: Binding } {
  const [pace, setPace] = usePreference('pace', paceSchema);
  const change = (key: string): void =>
    setPace(PACE_NAMES[clamp(PACE_NAMES.indexOf(pace) + stepOf(key), 0, PACE_NAMES.length - 1)]);
  return { beat: PACES[pace], paceKey: bind(KEYS.pace, `pace: ${pace}`, change) };
}
