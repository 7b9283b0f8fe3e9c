import { expect, test } from 'vitest';
import {
  DECORATOR_NAMES,
  decorated,
  dominationLines,
  dominationView,
  StatisticsPanel,
  statisticsLines,
  statisticsView,
} from './index.ts';
import { collect, WatchedScene } from './testing/feeds.ts';

const start = (options) => new WatchedScene({ phase: 'attack', armies: [{ A1: 1, B1: 3, C3: 2 }] }, options);

test('each view updates by its own rule and no other', () => {
  const scene = start();
  const feed = scene.feed();
  const seen = [[], ['domination'], ['hands'], ['continents']].map((names) =>
    collect(statisticsView(feed, names).updates),
  );
  const bars = collect(dominationView(feed));
  const updates = () => [...seen, bars].map(({ length }) => length - 1);
  scene.play({ type: 'attack', from: 'B1', to: 'C1', dice: 1 }, [1, 6]);
  expect(updates()).toEqual([0, 0, 0, 0, 0]);
  scene.conquer('C3', 'B3');
  expect(updates()).toEqual([0, 1, 0, 0, 1]);
  scene.conquer('B1', 'C1');
  expect(updates()).toEqual([0, 2, 0, 1, 2]);
  scene.finishMove();
  expect(updates()).toEqual([0, 2, 1, 1, 2]);
  scene.idle();
  expect(updates()).toEqual([1, 3, 2, 2, 2]);
  expect(dominationLines(bars.at(-1))).toEqual([
    '████████████········  56% Ann',
    '█████████···········  44% Bo',
  ]);
});

test('decorators stack, are there once, and come out from anywhere', () => {
  const feed = start().feed();
  const all = statisticsView(feed, DECORATOR_NAMES);
  const lines = (view) => statisticsLines(collect(view.updates)[0]);
  expect(lines(all)).toEqual([
    'Turn 1',
    'Domination: Ann 33%, Bo 67%',
    'Hands: Ann none, Bo none',
    'Continents: Row 2 (Bo)',
  ]);
  expect(decorated(all, 'hands', feed)).toBe(all);
  DECORATOR_NAMES.forEach((name, index) =>
    expect(lines(all.without(name))).toEqual(lines(all).toSpliced(index + 1, 1)),
  );
});

test('Hands shows cards only as far as its feed does', () => {
  const scene = start().conquer('C3', 'B3').finishMove();
  const line = (viewer) => collect(statisticsView(scene.feed(viewer), ['hands']).updates)[0].sections[0].line;
  expect(line('host')).toBe(`Hands: Ann ${scene.view.hands[0][0].kind}, Bo none`);
  expect(line(1)).toBe('Hands: Ann 1 card, Bo none');
});

test.each([
  [
    'each person’s move',
    [1],
    [
      { turn: 1, seat: 1 },
      { turn: 2, seat: 1 },
    ],
  ],
  ['each turn of bots', [], [{ turn: 2, seat: null }]],
])('the offer comes before %s, until it is stopped', (_, persons, expected) => {
  const scene = start({ persons });
  const panel = new StatisticsPanel(scene.feed());
  const [offers, shown] = [collect(panel.offers), collect(panel.updates)];
  scene.finishMove().idle().idle();
  panel.stopAsking();
  scene.idle().idle().idle();
  expect(offers).toEqual(expected);
  for (const name of ['hands', 'continents', 'hands']) panel.toggle(name);
  expect(shown.at(-1)).toMatchObject({ turn: 4, sections: [{ name: 'continents' }] });
});
