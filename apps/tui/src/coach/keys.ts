import { keySet } from '../stage/index.ts';

export const COACH_KEYS = {
  hint: { ...keySet('h'), pinned: true },
  oneStep: keySet('s'),
  tutor: keySet('t'),
  review: keySet('v'),
  better: keySet('b'),
  replay: keySet('s'),
  playOn: keySet('p'),
} as const;
