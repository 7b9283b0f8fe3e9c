import { SIX_DICE_POINTS } from './combinations.ts';
import { type Combo, type FarkleSettings, PENALTY, USUAL_TURN_LIMIT } from './settings.ts';

type ScoringRow = readonly [dice: string, worth: string];

const BASIC_ROWS: readonly ScoringRow[] = [
  ['each one', '100'],
  ['each five', '50'],
  ['three ones', '1000'],
  ['other triples', '100 × the face'],
];

const COMBO_ROWS: Readonly<Record<Combo, ScoringRow>> = {
  'three-pairs': ['three pairs', String(SIX_DICE_POINTS['three-pairs'])],
  'two-triples': ['two triples', String(SIX_DICE_POINTS['two-triples'])],
  straight: ['a straight', String(SIX_DICE_POINTS.straight)],
  'four-of-a-kind': ['four alike', '2 × the triple'],
  'five-of-a-kind': ['five alike', '3 × the triple'],
  'six-of-a-kind': ['six alike', 'the game'],
};

/** What scores, as on the card in the box. */
export const scoringCard = (combos: readonly Combo[]): ScoringRow[] => [
  ...BASIC_ROWS,
  ...combos.map((combo) => COMBO_ROWS[combo]),
];

export function explain(settings: FarkleSettings): string[] {
  const { target, minimum, combos } = settings;
  const card = scoringCard(combos).map(([dice, worth]) => `${dice}: ${worth}`);
  return [
    'Throw six dice and set aside one or more that score. Then bank what the turn has made, or throw the rest for more. Once all six are set aside, all six may be thrown again.',
    'A throw in which nothing scores is a farkle: the turn ends, and its points are lost.',
    `Dice score together only within one throw. Points for ${card.join('; ')}.`,
    combos.includes('three-pairs') && 'Four alike count as two of the three pairs.',
    minimum > 0 && `No turn may be banked before it has made ${minimum}.`,
    settings['three-farkles'] === 'on' &&
      `A third farkle in a row costs ${PENALTY} banked points, or all of a smaller score.`,
    settings['final-round'] === 'on'
      ? `When someone banks ${target}, everyone else has one more turn. The highest score wins; of equal ones, the first banked.`
      : `The first to bank ${target} wins.`,
    `If nobody gets there in ${USUAL_TURN_LIMIT} turns each, or within the turn limit that was set, the highest score wins.`,
  ].filter((paragraph) => paragraph !== false);
}
