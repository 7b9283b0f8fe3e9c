import type { RiskSettings } from './settings.ts';
import { BOT_TURNS } from './turns.ts';

const SET_VALUES = {
  official: 'Sets give 4, 6, 8, 10, 12 and 15 armies, then 5 more each, counted over all players.',
  fives: 'Sets give 5, 10, 15 armies and so on, counted over all players.',
  fixed: 'Three infantry give 4 armies, three cavalry 6, three artillery 8, and one of each 10.',
};

function explainCards({ cards, wilds }: RiskSettings): string[] {
  if (cards === 'none') return ['There are no cards.'];
  const wild = wilds > 0 ? ' Each of the two wild cards stands for the kind that pays most.' : '';
  return [
    `Cards: a move with a conquest earns one. While you reinforce you may exchange a set, which is three alike or one of each kind; with five cards you must.${wild} ${SET_VALUES[cards]} Once a move, the first territory of yours on an exchanged card gets 2 more armies.`,
    "Take a player's last territory and you get his cards. If you then have six or more, you exchange down to four or fewer and place those armies at once.",
  ];
}

function explainGoal({ goal, share }: RiskSettings): string {
  const orLast = 'on your own move to win, or be the last one left.';
  switch (goal) {
    case 'world':
      return 'Take the whole map to win.';
    case 'share':
      return `Hold ${share}% of the territories ${orLast}`;
    case 'capitals':
      return `Hold all the capitals, yours included, ${orLast} Each player names one of his territories after the opening. It stays a capital when he is out.`;
    case 'missions':
      return `Fulfil your secret mission ${orLast} A mission is to hold two named continents, 4/7 of the territories, or 3/7 with two armies on each; or to put out a named rival, which becomes the 4/7 mission if he goes out otherwise. All are shown at the end.`;
  }
}

function explainOpening({ deal, armies }: RiskSettings): string {
  const land = deal === 'claim' ? 'claimed in turn' : 'dealt out';
  const rest =
    armies === 'spread'
      ? 'the other opening armies are spread evenly over them'
      : 'the players place their other opening armies one at a time';
  return `The territories are ${land}, and ${rest}. After that, each move has three phases.`;
}

export function explain(settings: RiskSettings): string[] {
  const least =
    settings['move-in'] === 'dice' ? 'at least one army for each die you threw' : 'one army or more';
  const reach =
    settings.fortify === 'connected' ? 'any other that a chain of yours leads to' : 'a neighbour of yours';
  return [
    `${explainGoal(settings)} ${explainOpening(settings)}`,
    'Reinforce: you get an army for every 3 territories (at least 3 armies), and the value of each continent that you hold whole. Place them all.',
    `Attack a neighbour as often as you like. You throw up to 3 dice, but fewer than your armies there; the defender throws up to 2, and no more than his armies. The highest dice are paired off, and the lower of each pair loses an army. The defender wins ties. When a territory is emptied, move in ${least}.`,
    `Fortify once, if you wish: send armies from one territory to ${reach}. One army always stays behind.`,
    ...(settings['one-way'] === 'kept'
      ? ['Armies cross a one-way border only in its direction, whether they attack or fortify.']
      : []),
    ...explainCards(settings),
    `A turn is one move by every player. The game is a draw when a limit on turns runs out, or with no limit, ${BOT_TURNS} turns after only bots are left.`,
  ];
}
