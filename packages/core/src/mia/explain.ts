import { counted } from '../words.ts';
import type { MiaSettings } from './settings.ts';
import { VALUES } from './values.ts';

export const explain = ({ points, rounds }: MiaSettings): string[] => [
  `Two dice are read with the higher face first. From low to high: ${VALUES.join(' ')}. The highest, 21, is called Mia.`,
  'The order of play is drawn anew for each round. On your turn, either check the previous announcement, or roll under the cup. After rolling, look at your dice or stay blind; all see which. Then announce a value, true or not, that is higher than the one before.',
  'A check lifts the cup. If the roll is lower than was announced, the announcer loses a point. If it is as high or higher, the one who checked does.',
  'When Mia is announced, the cup is lifted at once. If it is Mia, everyone else loses a point; if not, the announcer does. An announcement that is not higher than the one before also costs a point. Any penalty ends the round.',
  rounds === null
    ? `Each player starts with ${counted(points, 'point')} and is out at 0. The last one in wins.`
    : `The game lasts ${counted(rounds, 'round')}. Scores go down from 0, nobody drops out, and the highest score wins.`,
];
