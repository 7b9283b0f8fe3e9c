import { keySet } from '../stage/index.ts';

/** Risk's own keys. They avoid those that the common table has at the same moment. */
export const RISK_KEYS = {
  five: keySet('5'),
  number: keySet('0-9', ...'0123456789'),
  all: keySet('a'),
  exchange: keySet('x'),
  blitz: keySet('b'),
  floor: keySet('k'),
  end: keySet('e'),
  find: keySet('/'),
  continents: keySet('c'),
  zoom: keySet('z'),
  pan: keySet('PgUp…End', 'pageup', 'pagedown', 'home', 'end'),
  decorators: keySet('v'),
  statistics: keySet('m'),
  goal: keySet('o'),
  log: keySet('l'),
  defence: keySet('d'),
  neverAsk: keySet('n'),
} as const;

/** The digits from 1 to `most`. */
export const digitsUpTo = (most: number): ReturnType<typeof keySet> =>
  keySet(most > 1 ? `1-${most}` : '1', ...'123456789'.slice(0, most));
