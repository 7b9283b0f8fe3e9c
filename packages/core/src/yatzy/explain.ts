import type { YatzySettings } from './settings.ts';
import { BONUS } from './sheet.ts';

export const explain = ({ order, 'bonus-at': mark }: YatzySettings): string[] => [
  'Throw five dice up to three times a turn. Between throws keep any dice you like, and change your mind freely.',
  order === 'forced'
    ? 'Then fill the next box, from the top of the sheet down. Dice that do not fit it score 0.'
    : 'Then fill any open box. Dice that do not fit it score 0.',
  `Ones to Sixes take the sum of that face. Reach ${mark} in those six boxes for a bonus of ${BONUS}.`,
  'Pair, Two pairs, Three of a kind and Four of a kind take the sum of those dice. Two pairs, like the triple and pair of a Full house, must be of different faces. Full house and Chance take the sum of all five.',
  'Small straight is 1 2 3 4 5, for 15. Large straight is 2 3 4 5 6, for 20. Yatzy is five alike, for 50.',
  'After fifteen turns the highest total wins.',
];
