import { anyOf, numberOrWord, oneOf, settingsOf, wholeNumber } from '../settings.ts';

export const DICE = 6;
/** Every score is a multiple of this. */
export const POINT_STEP = 50;
export const PENALTY = 1000;
export const FARKLES_FOR_PENALTY = 3;
export const USUAL_TURN_LIMIT = 1000;

export const COMBOS = [
  'three-pairs',
  'two-triples',
  'straight',
  'four-of-a-kind',
  'five-of-a-kind',
  'six-of-a-kind',
] as const;
export type Combo = (typeof COMBOS)[number];

/** The default of a combination's own setting: `combos` turns it on or leaves it off. */
export const AS_COMBOS = 'as-combos';
const MULTIPLES = ['1x', '2x', '3x', '4x', '5x', '6x', '7x', '8x', '9x', '10x'] as const;
const MULTIPLES_IN_SHORT = '1x to 10x (times the triple)';
/** Points, a multiple of the triple, or the game. */
export type Worth = number | (typeof MULTIPLES)[number] | 'win';

const TO_BANK = { least: 0, most: 2000, step: POINT_STEP };
const POINTS = { least: POINT_STEP, most: 10000, step: POINT_STEP };
const SIX_DICE = { words: [AS_COMBOS] } as const;
const ALIKE = { words: [AS_COMBOS, ...MULTIPLES], inShort: [AS_COMBOS, MULTIPLES_IN_SHORT] } as const;

export const farkleSettings = settingsOf({
  target: wholeNumber(
    { least: 500, most: 20000, step: POINT_STEP, usual: [5000, 10000, 15000] },
    'Points to win',
  ),
  opening: wholeNumber({ ...TO_BANK, usual: [0, 350, 500, 1000] }, "What a player's first bank must reach"),
  minimum: wholeNumber(
    { ...TO_BANK, usual: [0, 350, 500, 750, 1000] },
    'What every turn must reach before it may be banked',
  ),
  'three-farkles': oneOf(['off', 'on'], `Three farkles in a row cost ${PENALTY} saved points`),
  'final-round': oneOf(['off', 'on'], 'When one player banks the target, each other has one more turn'),
  'three-ones': wholeNumber(
    { ...POINTS, least: 100, most: 5000, usual: [1000, 300] },
    'Points for three ones',
  ),
  combos: anyOf(COMBOS, 'More ways to score, at their usual worth'),
  'three-pairs': numberOrWord({ ...POINTS, usual: [500, 750, 1500] }, SIX_DICE, 'Points for three pairs'),
  'two-triples': numberOrWord({ ...POINTS, usual: [1500, 2500] }, SIX_DICE, 'Points for two triples'),
  straight: numberOrWord({ ...POINTS, usual: [1000, 1500, 2500] }, SIX_DICE, 'Points for one to six'),
  'four-of-a-kind': numberOrWord(
    { ...POINTS, usual: [1000] },
    { ...ALIKE, usual: ['2x'] },
    'Points for four alike; 2x is twice the triple',
  ),
  'five-of-a-kind': numberOrWord(
    { ...POINTS, usual: [2000] },
    { ...ALIKE, usual: ['3x', '4x'] },
    'Points for five alike; 4x is four times the triple',
  ),
  'six-of-a-kind': numberOrWord(
    { ...POINTS, usual: [3000] },
    { words: [...ALIKE.words, 'win'], inShort: [...ALIKE.inShort, 'win'], usual: ['4x', '8x', 'win'] },
    'Points for six alike; with win they win the game',
  ),
});

export type FarkleSettings = typeof farkleSettings.defaults;
