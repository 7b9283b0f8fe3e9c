import { PACES } from '@parlor/boards/common';
import type { ReactNode } from 'react';
import { Chips, inWords } from '../parts/index.ts';
import { store, stored, useStored } from '../storage.ts';

const BEATS = new Map<string, number>(Object.entries(PACES));

export const chosenBeat = (): number => BEATS.get(stored('pace') ?? 'normal') ?? 0;

export function PaceChooser(): ReactNode {
  return (
    <Chips
      label="Pace"
      value={useStored('pace') ?? 'normal'}
      options={Object.keys(PACES).map((pace) => [pace, inWords(pace)])}
      onChange={(pace) => store('pace', pace)}
    />
  );
}
