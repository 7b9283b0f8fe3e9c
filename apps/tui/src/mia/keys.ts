import { type KeySet, keySet } from '../stage/index.ts';

export const MIA_KEYS = {
  check: keySet('c'),
  roll: keySet('d'),
  look: keySet('l'),
  blind: keySet('b'),
  faces: keySet('1-6', ...'123456'),
  mia: keySet('m'),
  insist: keySet('y'),
} as const satisfies Record<string, KeySet>;
