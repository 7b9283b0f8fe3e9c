import type { PowerUp } from '@parlor/core/mancala';
import { type KeySet, keySet } from '../stage/index.ts';

export const MANCALA_KEYS = {
  hole: keySet('1-6', ...'123456'),
  'continue-turn': keySet('c'),
  'double-points': keySet('d'),
} as const satisfies Record<PowerUp | 'hole', KeySet>;
