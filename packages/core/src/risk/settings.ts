import { oneOf, onlyWith, settingsOf, wholeNumber } from '../settings.ts';

export const riskSettings = settingsOf({
  cards: oneOf(
    ['official', 'fives', 'fixed', 'none'],
    'What sets give: 4, 6, 8, 10, 12, 15, 20…; 5, 10, 15…; 4 to 10 by kind; or no deck',
  ),
  wilds: oneOf([0, 2], 'Wild cards in the deck'),
  fortify: oneOf(['neighbour', 'connected'], 'Fortify a neighbour, or along any chain of own territories'),
  'move-in': oneOf(['any', 'dice'], 'After a conquest move in any number, or at least one army a die'),
  goal: oneOf(
    ['world', 'share', 'capitals', 'missions'],
    'What wins: the whole map, a share of it, all the capitals, or a secret mission',
  ),
  share: onlyWith(
    'goal',
    'share',
    wholeNumber({ least: 51, most: 100, usual: [70, 60, 80] }, 'Per cent of the territories that win'),
  ),
  deal: oneOf(['random', 'claim'], 'The territories are dealt out, or claimed in turn'),
  armies: oneOf(['placed', 'spread'], 'Players place their opening armies, or these are spread evenly'),
  'one-way': oneOf(
    ['both', 'kept'],
    "A border that the map's file gives one way runs both ways, or only that way",
  ),
});

export type RiskSettings = typeof riskSettings.defaults;
