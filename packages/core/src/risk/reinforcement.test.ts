import { describe, expect, test } from 'vitest';
import { range } from '../index.ts';
import { deckOf, incomeOf, isSet, risk, setsIn, setValue } from './index.ts';
import { cards, gridMap, Scene } from './testing/index.ts';

const settings = (changes) => ({ ...risk.settings.defaults, ...changes });
const exchange = (names) => ({ type: 'exchange', cards: cards(names) });
const place = (territory, armies) => ({ type: 'place', territory, armies });
const holding = (hand, own = { A1: 1, B1: 1 }) =>
  new Scene({ phase: 'reinforce', toPlace: 3, armies: [own], hands: [cards(hand)] });

describe('income', () => {
  test('is a third of the territories, at least 3, plus whole continents', () => {
    const { state } = new Scene({ phase: 'attack', armies: [{ A1: 1 }] }, { board: gridMap(5, 3) });
    expect(incomeOf(state, state.terms, 0).armies).toBe(3);
    expect(incomeOf(state, state.terms, 1)).toMatchObject({ forTerritories: 4, armies: 4 + 3 + 4 });
  });

  test('cannot be kept for a later turn', () => {
    const scene = holding('A2').play(place('A1', 2));
    for (const type of ['end-attack', 'end-move']) {
      expect(scene.check({ type })).toBe('All reinforcements must be placed first: 1 to go.');
    }
    expect(scene.check(place('A1', 2))).toBe('You can place 1 army.');
    expect(scene.check(place('C3', 1))).toBe('C3 is not yours.');
    expect(scene.check(place('a1', 1))).toBe('The map has no territory "a1". Did you mean "A1"?');
    expect(scene.play(place('B1', 1)).view.phase).toBe('attack');
  });

  test('beyond a million on a territory is lost', () => {
    const scene = holding('A2', { A1: 999_999 }).play(place('A1', 3));
    expect(scene.at('A1')).toEqual([0, 1_000_000]);
    expect(scene.last('placed')).toMatchObject({ armies: 1, lost: 2 });
  });
});

describe('cards', () => {
  test('the deck has a card a territory, in shares as equal as can be', () => {
    const count = (deck) =>
      ['infantry', 'cavalry', 'artillery', 'wild'].map(
        (kind) => deck.filter((card) => card.kind === kind).length,
      );
    expect(count(deckOf(gridMap(4, 2), settings({ wilds: 2 })))).toEqual([3, 3, 2, 2]);
    expect(deckOf(gridMap(4, 2), settings({ wilds: 2, cards: 'none' }))).toEqual([]);
  });

  test.each([
    ['official', [4, 6, 8, 10, 12, 15, 20, 25]],
    ['fives', [5, 10, 15, 20, 25, 30, 35, 40]],
  ])('successive sets under %s', (kind, values) => {
    expect(range(8).map((done) => setValue(cards('A1 A2 A3'), settings({ cards: kind }), done))).toEqual(
      values,
    );
  });

  test.each([
    ['A1 A2 A3', 4],
    ['B1 B2 B3', 6],
    ['C1 C2 C3', 8],
    ['A1 B1 C1', 10],
    ['B1 * B2', 6],
    ['* A1 C1', 10],
    ['* * A1', 10],
  ])('%s under fixed gives %i', (set, value) => {
    expect(isSet(cards(set))).toBe(true);
    expect(setValue(cards(set), settings({ cards: 'fixed' }), 3)).toBe(value);
  });

  test('two wild cards list no set twice', () => {
    expect(setsIn(cards('* A1 * B1'))).toEqual(['* A1 *', '* A1 B1', '* * B1'].map(cards));
  });

  test('only a set that one holds is exchanged', () => {
    const scene = holding('A1 A2 B1 B2');
    expect(scene.check(exchange('A1 A2 B1'))).toBe('A set is three cards alike, or one of each kind.');
    expect(scene.check(exchange('A1 A2 A3'))).toBe('You do not hold those cards.');
    expect(scene.check(exchange('A1 A1 A2'))).toBe('You do not hold those cards.');
  });

  test('an exchange that is not forced can be passed over', () => {
    expect(holding('A1 A2 A3 B1').play(place('A1', 3)).view.phase).toBe('attack');
  });

  test('five cards force an exchange, and the bonus comes once a move', () => {
    const scene = holding('A2 A1 A3 B1 B2 B3');
    expect(scene.check(place('A1', 1))).toMatch(/must exchange/);
    scene.play(exchange('A1 A2 A3')).play(exchange('B1 B2 B3'));
    expect(scene.events.map(({ bonus }) => bonus)).toEqual([{ territory: 'A1', armies: 2 }, null]);
    expect([scene.at('A1'), scene.at('B1')]).toEqual([
      [0, 3],
      [0, 1],
    ]);
    expect(scene.view).toMatchObject({ toPlace: 3 + 4 + 6, nextSetValue: 8, reinforcements: { cards: 10 } });
  });

  test('a set that shows no territory of his leaves the bonus for the next', () => {
    const scene = holding('C1 C2 C3 B1 B2 B3').play(exchange('C1 C2 C3')).play(exchange('B1 B2 B3'));
    expect(scene.events.map(({ bonus }) => bonus)).toEqual([null, { territory: 'B1', armies: 2 }]);
  });

  test('exchanged cards form the next deck, and with no card anywhere none is drawn', () => {
    const handAfter = (discards) => {
      const scene = new Scene({ phase: 'attack', armies: [{ A1: 2 }] });
      scene.state = { ...scene.state, deck: [], discards };
      return scene.conquer('A1', 'B1').play({ type: 'end-attack' }).play({ type: 'end-move' }).view.hands[0];
    };
    expect(handAfter(cards('C3'))).toEqual(cards('C3'));
    expect(handAfter([])).toEqual([]);
  });
});
