import { Match } from '@parlor/core';
import { risk } from '@parlor/core/risk';
import { cards } from '@parlor/core/risk/testing';
import { setupFor } from '@parlor/core/testing';
import { expect, test } from 'vitest';
import { feedOf } from '../index.ts';
import { phaseView } from './index.ts';
import { collect, WatchedScene } from './testing/feeds.ts';

test('it follows each event, and starts afresh with each phase', () => {
  const scene = new WatchedScene({ phase: 'attack', armies: [{ A1: 4 }] });
  const views = collect(phaseView(scene.feed()));
  scene.play({ type: 'attack', from: 'A1', to: 'B1', dice: 2 }, [2, 5, 5]);
  expect(views.at(-1)).toMatchObject({
    header: 'Ann: Attack phase',
    lastThrow: { attackDice: [5, 2], defendDice: [5], attackerLoses: 1 },
    lines: ['Ann attacks B1 from A1: 5 2 against 5, Ann loses 1.'],
  });
  expect(views).toHaveLength(1 + scene.events.length);
  scene.finishMove();
  expect(views.at(-1)).toMatchObject({
    header: 'Bo: Reinforcement phase',
    lastThrow: null,
    lines: ['Territories 3 + continents 7 + cards 0 = 10', '10 armies to place'],
  });
});

test('the fortification is shown under its own header', () => {
  const scene = new WatchedScene({ phase: 'fortify', armies: [{ A1: 4, A2: 1 }] });
  const views = collect(phaseView(scene.feed()));
  scene.play({ type: 'fortify', from: 'A1', to: 'A2', armies: 3 });
  expect(views[1]).toMatchObject({
    header: 'Ann: Fortification phase',
    lines: ['Ann sends 3 armies from A1 to A2.'],
  });
});

test.each([
  ['A1 A2 A3', 0, 'A set may be exchanged now, or kept for later.'],
  ['A1 A2 A3', 1, '3 armies to place'],
  ['A1 A2 B1', 0, '3 armies to place'],
  ['A1 A2 A3 B1 B2', 1, 'Five or more cards: a set must be exchanged.'],
])('the hand %s, seen from seat %i: %s', (hand, viewer, line) => {
  const scene = new WatchedScene({
    phase: 'reinforce',
    toPlace: 3,
    armies: [{ A1: 1 }],
    hands: [cards(hand)],
  });
  expect(collect(phaseView(scene.feed(viewer)))[0].lines.at(-1)).toBe(line);
});

test('it names who places next in the opening, and the winner at the end, to a latecomer too', () => {
  const match = new Match(risk, setupFor(risk));
  const views = collect(phaseView(feedOf(match, 'public')));
  match.play(match.choices()[0].action);
  expect(views.map(({ header }) => header)).toEqual(['P1: Opening placement', 'P2: Opening placement']);
  match.forfeit('test');
  const end = { header: 'Game over', seat: 0, lines: ['P1 wins.'] };
  expect(views.at(-1)).toMatchObject(end);
  expect(collect(phaseView(feedOf(match, 'public')))).toMatchObject([end]);
});
