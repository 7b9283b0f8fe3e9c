import { keySet } from '../stage/index.ts';

export const YATZY_KEYS = {
  keepByPlace: keySet('1-5', ...'12345'),
  keepNone: keySet('n'),
} as const;
