import { expect, test } from 'vitest';
import {
  anyOf,
  changedSettings,
  oneOf,
  optionalNumber,
  onlyWith,
  parseSettings,
  settingsOf,
  wholeNumber,
} from './settings.ts';
import { everySetting } from './testing/setups.ts';

const settings = settingsOf(
  {
    cards: oneOf(['official', 'none'], 'Cards.'),
    wilds: oneOf([0, 2], 'Wild cards.'),
    target: wholeNumber({ least: 500, most: 20_000, step: 50, usual: [5000] }, 'Points to win.'),
    rounds: optionalNumber({ least: 1, most: 99, usual: [10] }, 'Rounds.'),
    combos: anyOf(['pairs', 'straight'], 'More ways to score.'),
  },
  ({ cards, wilds }) => (cards === 'none' && wilds > 0 ? 'Wild cards need a deck.' : undefined),
);

test('nothing given is the defaults', () => {
  const defaults = { cards: 'official', wilds: 0, target: 5000, rounds: null, combos: [] };
  expect(parseSettings(settings, [])).toEqual({ ok: true, value: defaults });
});

test.each([
  [['CARDS=None'], ['cards=none']],
  [[' wilds = 2 '], ['wilds=2']],
  [['target=10,000'], ['target=10000']],
  [['target=600', 'target=700'], ['target=700']],
  [['rounds=5', 'rounds=none'], []],
  [['combos=Straight, pairs,straight,'], ['combos=pairs,straight']],
  [['combos=ALL'], ['combos=pairs,straight']],
  [['combos=none'], []],
])('%j is read as %j', (typed, spelled) => {
  expect(changedSettings(settings, parseSettings(settings, typed).value)).toEqual(spelled);
});

test.each([
  [
    ['card=none'],
    'There is no setting "card". Did you mean "cards"? Choose cards, wilds, target, rounds or combos.',
  ],
  [['cards'], 'Give the setting as cards=VALUE. It takes official or none.'],
  [['wilds=1'], 'The setting wilds cannot be "1". It takes 0 or 2.'],
  [['target=5025'], 'The setting target cannot be "5025". It takes a multiple of 50 from 500 to 20000.'],
  [
    ['target=0,500'],
    'The setting target cannot be "0,500". It takes a multiple of 50 from 500 to 20000. Write one number: separators may only group thousands, as in 1,500.',
  ],
  [
    ['wilds=0,002'],
    'The setting wilds cannot be "0,002". It takes 0 or 2. Write one number: separators may only group thousands, as in 1,500.',
  ],
  [['rounds=1.5'], 'The setting rounds cannot be "1.5". It takes none, or a whole number from 1 to 99.'],
  [
    ['combos=pairs,x'],
    'The setting combos cannot be "pairs,x". It takes none, all, or a comma list of pairs and straight.',
  ],
  [['cards=\x1b[2J'], 'The setting cards cannot be "[2J". It takes official or none.'],
  [['cards=none', 'wilds=2'], 'Wild cards need a deck.'],
])('%j is refused', (typed, reason) => {
  expect(parseSettings(settings, typed)).toEqual({ ok: false, reason });
});

test('the sets that tests play begin with the defaults, and let each two values meet where they count', () => {
  const schema = settingsOf(
    {
      size: oneOf([1, 2, 3], 'Size'),
      mode: oneOf(['plain', 'wild'], 'Mode'),
      wilds: onlyWith('mode', 'wild', oneOf([1, 2], 'Wild cards')),
      order: oneOf(['free', 'forced'], 'Order'),
    },
    ({ size, order }) => (size === 3 && order === 'forced' ? 'No.' : undefined),
  );
  const sets = everySetting({ settings: schema });
  const meet = (...wanted) => sets.some((set) => wanted.every((one) => set.includes(one)));
  expect(sets[0]).toEqual(['size=1', 'mode=plain', 'wilds=1', 'order=free']);
  expect(sets.length).toBeLessThan(12);
  for (const size of ['size=1', 'size=2', 'size=3']) expect(meet(size, 'wilds=2', 'mode=wild')).toBe(true);
  expect(meet('size=2', 'order=forced')).toBe(true);
  expect(meet('size=3', 'order=forced')).toBe(false);
});
