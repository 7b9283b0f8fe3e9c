import type { ReactNode } from 'react';
import { Chips, inWords } from '../parts/index.ts';
import { store, stored, useStored } from '../storage.ts';

/** Milliseconds a beat. */
const PACES = new Map(Object.entries({ slow: 1400, normal: 750, fast: 250, instant: 0 }));

export const chosenBeat = (): number => PACES.get(stored('pace') ?? 'normal') ?? 0;

export function PaceChooser(): ReactNode {
  return (
    <Chips
      label="Pace"
      value={useStored('pace') ?? 'normal'}
      options={[...PACES.keys()].map((pace) => [pace, inWords(pace)])}
      onChange={(pace) => store('pace', pace)}
    />
  );
}
