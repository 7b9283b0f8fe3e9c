import { KEYS, keySet } from '../stage/index.ts';

export const YATZY_KEYS = {
  play: KEYS.confirm,
  keepByPlace: keySet('1-5', ...'12345'),
  keep: KEYS.toggle,
  keepNone: keySet('n'),
  die: KEYS.leftRight,
  box: KEYS.upDown,
} as const;
