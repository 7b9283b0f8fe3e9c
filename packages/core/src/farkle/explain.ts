import { worthOf } from './combinations.ts';
import {
  type Combo,
  COMBOS,
  type FarkleSettings,
  PENALTY,
  USUAL_TURN_LIMIT,
  type Worth,
} from './settings.ts';

type ScoringRow = readonly [dice: string, worth: string];

const COMBO_NAMES: Readonly<Record<Combo, string>> = {
  'three-pairs': 'three pairs',
  'two-triples': 'two triples',
  straight: 'a straight',
  'four-of-a-kind': 'four alike',
  'five-of-a-kind': 'five alike',
  'six-of-a-kind': 'six alike',
};

const worthInWords = (worth: Worth): string =>
  worth === 'win' ? 'the game' : String(worth).replace('x', ' × the triple');

/** What scores, as on the card in the box. */
export const scoringCard = (settings: FarkleSettings): ScoringRow[] => [
  ['each one', '100'],
  ['each five', '50'],
  ['three ones', String(settings['three-ones'])],
  ['other triples', '100 × the face'],
  ...COMBOS.flatMap((combo): ScoringRow[] => {
    const worth = worthOf(combo, settings);
    return worth === 0 ? [] : [[COMBO_NAMES[combo], worthInWords(worth)]];
  }),
];

export function explain(settings: FarkleSettings): string[] {
  const { target, opening, minimum } = settings;
  const card = scoringCard(settings).map(([dice, worth]) => `${dice}: ${worth}`);
  return [
    'Throw six dice and set aside one or more that score. Then bank what the turn has made, or throw the rest for more. Once all six are set aside, all six may be thrown again.',
    'A throw in which nothing scores is a farkle: the turn ends, and its points are lost.',
    `Dice score together only within one throw, and count in the way that gives most. Points for ${card.join('; ')}.`,
    worthOf('three-pairs', settings) !== 0 && 'Four alike count as two of the three pairs.',
    opening > minimum &&
      `To open, a player must bank ${opening} or more in one turn. Until then nothing less may be banked; once open, a player stays so.`,
    minimum > 0 && `No turn may be banked before it has made ${minimum}.`,
    settings['three-farkles'] === 'on' &&
      `A third farkle in a row costs ${PENALTY} banked points, or all of a smaller score.`,
    settings['final-round'] === 'on'
      ? `When someone banks ${target}, everyone else has one more turn. The highest score wins; of equal ones, the first banked.`
      : `The first to bank ${target} wins.`,
    `If nobody gets there in ${USUAL_TURN_LIMIT} turns each, or within the turn limit that was set, the highest score wins.`,
  ].filter((paragraph) => paragraph !== false);
}
