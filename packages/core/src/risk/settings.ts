import { oneOf, settingsOf } from '../settings.ts';

export const riskSettings = settingsOf({
  cards: oneOf(
    ['official', 'fives', 'fixed', 'none'],
    'What sets give: 4, 6, 8, 10, 12, 15, 20…; 5, 10, 15…; 4 to 10 by kind; or no deck',
  ),
  wilds: oneOf([0, 2], 'Wild cards in the deck'),
  fortify: oneOf(['neighbour', 'connected'], 'Fortify a neighbour, or along any chain of own territories'),
  'move-in': oneOf(['any', 'dice'], 'After a conquest move in any number, or at least one army a die'),
});

export type RiskSettings = typeof riskSettings.defaults;
