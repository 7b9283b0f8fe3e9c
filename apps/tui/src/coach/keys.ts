import { keySet } from '../stage/index.ts';

export const COACH_KEYS = {
  hint: keySet('h'),
  tutor: keySet('t'),
  review: keySet('v'),
  better: keySet('b'),
} as const;
