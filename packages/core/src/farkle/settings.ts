import { anyOf, oneOf, settingsOf, wholeNumber } from '../settings.ts';

export const DICE = 6;
/** Every score is a multiple of this. */
export const POINT_STEP = 50;
export const PENALTY = 1000;
export const FARKLES_FOR_PENALTY = 3;
export const USUAL_TURN_LIMIT = 1000;

const COMBOS = [
  'three-pairs',
  'two-triples',
  'straight',
  'four-of-a-kind',
  'five-of-a-kind',
  'six-of-a-kind',
] as const;
export type Combo = (typeof COMBOS)[number];

export const farkleSettings = settingsOf({
  target: wholeNumber(
    { least: 500, most: 20000, step: POINT_STEP, usual: [5000, 10000, 15000] },
    'Points to win',
  ),
  minimum: oneOf([0, 350, 500, 750, 1000], 'What every turn must reach before it may be banked'),
  'three-farkles': oneOf(['off', 'on'], `Three farkles in a row cost ${PENALTY} saved points`),
  'final-round': oneOf(['off', 'on'], 'When one player banks the target, each other has one more turn'),
  combos: anyOf(COMBOS, 'More ways to score'),
});

export type FarkleSettings = typeof farkleSettings.defaults;
