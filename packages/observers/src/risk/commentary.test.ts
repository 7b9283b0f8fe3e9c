import { cards } from '@parlor/core/risk/testing';
import { expect, test } from 'vitest';
import { logOf, watchLines } from '../index.ts';
import { riskCommentary } from './index.ts';
import { collect, WatchedScene } from './testing/feeds.ts';

test.each([
  [{ A1: 1 }, ', and gets 2 more on A1'],
  [{ A1: 999_999 }, ', and gets 1 more on A1'],
  [{ A1: 1_000_000 }, ''],
  [{ B1: 1 }, ''],
])('with %o the log states the bonus that was really given', (own, bonus) => {
  const scene = new WatchedScene({
    phase: 'reinforce',
    toPlace: 3,
    armies: [own],
    hands: [cards('A1 A2 A3')],
  });
  const log = collect(logOf(riskCommentary, scene.feed('public')));
  scene.play({ type: 'exchange', cards: cards('A1 A2 A3') });
  expect(log).toEqual([
    { seat: 0, text: `Ann exchanges infantry, infantry and infantry for 4 armies${bonus}.` },
  ]);
});

test('watching prints both views in the order of events', () => {
  const scene = new WatchedScene({ phase: 'attack', armies: [{ A1: 2 }] }, { set: ['cards=none'] });
  const lines = collect(watchLines(riskCommentary, scene.feed()));
  lines.length = 0;
  scene.conquer('A1', 'B1').finishMove().idle();
  expect(lines).toEqual([
    '  Ann attacks B1 from A1: 6 against 1, Bo loses 1.',
    '  Ann takes B1 from Bo.',
    '  Domination: Ann 22%, Bo 78%',
    '  Ann moves 1 army into B1.',
    'Ann: Fortification phase',
    'Bo: Reinforcement phase',
    '  Bo gets 10 armies: 3 for territories, 7 for Row 2 and Row 3.',
    '  Bo places 10 armies on C3.',
    'Bo: Attack phase',
    'Bo: Fortification phase',
    'Turn 2',
    'Domination: Ann 22%, Bo 78%',
    'Hands: Ann none, Bo none',
    'Continents: Row 2 (Bo), Row 3 (Bo)',
    'Ann: Reinforcement phase',
    '  Ann gets 3 armies.',
  ]);
});

test('watching ends with how the game was won, and with every mission', () => {
  const missions = [
    { kind: 'continents', continents: ['Row 1', 'Row 2'] },
    { kind: 'rival', seat: 0 },
  ];
  const armies = [{ A1: 2, C1: 1, A2: 1, B2: 1, C2: 1 }];
  const scene = new WatchedScene({ phase: 'attack', armies, missions }, { set: ['goal=missions'] });
  const lines = collect(watchLines(riskCommentary, scene.feed('public')));
  expect(lines.join()).not.toContain('mission');
  scene.conquer('A1', 'B1');
  expect(lines.slice(-3)).toEqual([
    '  Ann wins in turn 1, by the mission to hold Row 1 and Row 2.',
    "  Ann's mission. To hold Row 1 and Row 2: done.",
    "  Bo's mission. To put out Ann: 6 left.",
  ]);
});
