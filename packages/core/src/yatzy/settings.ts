import { oneOf, onlyWith, settingsOf, wholeNumber } from '../settings.ts';

export const yatzySettings = settingsOf({
  order: oneOf(['free', 'forced'], 'Fill any open box, or the boxes from top to bottom'),
  'bonus-at': wholeNumber(
    { least: 21, most: 105, usual: [63, 42] },
    'The sum of ones to sixes that earns the bonus; 42 is usual when forced',
  ),
  sheet: oneOf(['yatzy', 'yahtzee'], 'The fifteen boxes of Yatzy, or the thirteen of Yahtzee'),
  joker: onlyWith(
    'sheet',
    'yahtzee',
    oneOf(['forced', 'none'], 'Whether a further Yahtzee is a joker, and can earn 100 more'),
  ),
});

export type YatzySettings = typeof yatzySettings.defaults;
