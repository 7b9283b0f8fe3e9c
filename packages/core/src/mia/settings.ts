import { oneOf, optionalNumber, settingsOf, wholeNumber } from '../settings.ts';

export const miaSettings = settingsOf({
  points: wholeNumber(
    { least: 1, most: 99, usual: [6, 10, 1, 3] },
    'Points to start with. A player at 0 is out, and the last one in wins',
  ),
  rounds: optionalNumber(
    { least: 1, most: 1_000_000, usual: [1, 10, 20, 100] },
    'Instead play this many rounds, from 0 points down, with nobody out',
  ),
  order: oneOf(['drawn', 'fixed'], 'Drawn for each round, or fixed seats where the loser starts the next'),
});

export type MiaSettings = typeof miaSettings.defaults;
