import { oneOf, settingsOf } from '../settings.ts';

export const yatzySettings = settingsOf({
  order: oneOf(['free', 'forced'], 'Fill any open box, or the boxes from top to bottom'),
  'bonus-at': oneOf([63, 42], 'The sum of ones to sixes that earns the bonus; 42 is usual when forced'),
});

export type YatzySettings = typeof yatzySettings.defaults;
