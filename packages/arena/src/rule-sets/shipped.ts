import { folded, type RuleSet } from '@parlor/core';

interface ShippedSet extends RuleSet {
  /** People know the game itself by this name, so a command takes it in the game's place. */
  readonly namesGame?: boolean;
}

const STANDARD: RuleSet = { name: 'standard', summary: "Parlor's own rules", settings: {} };

const SHIPPED: Readonly<Record<string, readonly ShippedSet[]>> = {
  risk: [
    {
      name: 'boxed',
      summary: 'As in the box: claim territories in turn, two wild cards, move in an army a die',
      settings: { deal: 'claim', wilds: '2', 'move-in': 'dice' },
    },
    {
      name: 'quick',
      summary: 'Play starts at once, and 60% of the territories win',
      settings: { goal: 'share', share: '60', armies: 'spread' },
    },
    {
      name: 'missions',
      summary: 'Each player has a secret mission, with the cards of the box',
      settings: { goal: 'missions', wilds: '2', 'move-in': 'dice' },
    },
    {
      name: 'capitals',
      summary: 'Hold every capital, with the cards of the box',
      settings: { goal: 'capitals', wilds: '2', 'move-in': 'dice' },
    },
  ],
  farkle: [
    {
      name: 'boxed',
      summary: 'As in the box: 500 to open, 10,000 to win, a last round, three ones are 300',
      settings: {
        ...{ target: '10000', opening: '500', 'final-round': 'on', 'three-ones': '300' },
        ...{ 'three-pairs': '1500', 'two-triples': '2500', straight: '1500' },
        ...{ 'four-of-a-kind': '1000', 'five-of-a-kind': '2000', 'six-of-a-kind': '3000' },
      },
    },
    {
      name: 'zilch',
      namesGame: true,
      summary: '300 to bank, 10,000 to win, a last round, each die past a triple doubles it',
      settings: {
        ...{ target: '10000', minimum: '300', 'final-round': 'on', 'three-pairs': '1500', straight: '1500' },
        ...{ 'four-of-a-kind': '2x', 'five-of-a-kind': '4x', 'six-of-a-kind': '8x' },
      },
    },
    { name: 'quick', summary: '2,000 to win', settings: { target: '2000' } },
  ],
  yatzy: [
    {
      name: 'yahtzee',
      namesGame: true,
      summary: 'Thirteen boxes, with jokers and 100 for each further Yahtzee',
      settings: { sheet: 'yahtzee' },
    },
    {
      name: 'kniffel',
      namesGame: true,
      summary: 'Thirteen boxes, without jokers',
      settings: { sheet: 'yahtzee', joker: 'none' },
    },
    {
      name: 'forced',
      summary: 'The boxes from top to bottom, with the bonus at 42',
      settings: { order: 'forced', 'bonus-at': '42' },
    },
  ],
  mia: [
    {
      name: 'maexchen',
      namesGame: true,
      summary: 'Three lives, fixed seats, and the loser starts',
      settings: { points: '3', order: 'fixed' },
    },
  ],
  mancala: [
    { name: 'kalah', namesGame: true, summary: 'Captures, and no relays', settings: { mode: 'kalah' } },
    { name: 'arcade', summary: 'Relays, with power-ups and special stones', settings: { mode: 'arcade' } },
  ],
};

/** The sets that come with a game. The first is its defaults. */
export const shippedRuleSets = (game: string): readonly RuleSet[] => [
  STANDARD,
  ...(Object.hasOwn(SHIPPED, game) ? SHIPPED[game] : []),
];

export interface OtherName {
  readonly game: string;
  readonly rules: RuleSet;
}

const OTHER_NAMES: readonly OtherName[] = Object.entries(SHIPPED).flatMap(([game, sets]) =>
  sets.flatMap((rules) => (rules.namesGame ? { game, rules } : [])),
);

/** The game and the rules that a name such as "yahtzee" stands for. */
export const otherName = (typed: string): OtherName | undefined =>
  OTHER_NAMES.find(({ rules }) => rules.name === folded(typed).replace('ä', 'ae'));
