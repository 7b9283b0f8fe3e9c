import { describe, expect, test } from 'vitest';
import { risk } from './index.ts';
import { cards, Scene } from './testing/index.ts';

const attack = (from, to, dice) => ({ type: 'attack', from, to, dice });
const moveIn = (armies) => ({ type: 'move-in', armies });

describe('an attack', () => {
  test.each([
    [attack('A2', 'B2', 1), 'A2 has only one army, which must stay.'],
    [attack('B1', 'C1', 1), 'B1 is not yours.'],
    [attack('A1', 'A2', 1), 'A2 is your own.'],
    [attack('A1', 'C1', 1), 'A1 does not border C1.'],
    [attack('A1', 'B1', 3), 'A1 can attack with 1 to 2 dice.'],
    [attack('A1', 'B1', 1.5), 'A1 can attack with 1 to 2 dice.'],
    [{ type: 'seize' }, 'Only a seat with the right to cheat may do that.'],
  ])('%o is refused', (action, reason) => {
    expect(new Scene({ phase: 'attack', armies: [{ A1: 3, A2: 1 }] }).check(action)).toBe(reason);
  });

  test('waits for a defender who has a choice of dice', () => {
    const scene = new Scene({ phase: 'attack', armies: [{ A1: 5 }, { B1: 3 }] }).play(attack('A1', 'B1', 3));
    expect(scene.view).toMatchObject({ actor: 1, mover: 0, phase: 'defend' });
    expect(scene.check({ type: 'defend', dice: 3 })).toBe('B1 can defend with 1 to 2 dice.');
    scene.play({ type: 'defend', dice: 2 }, [2, 6, 3, 3, 5]);
    expect(scene.last('thrown')).toMatchObject({ attackDice: [6, 3, 2], defendDice: [5, 3] });
    expect([scene.at('A1'), scene.at('B1')]).toEqual([
      [0, 4],
      [1, 2],
    ]);
  });

  test.each([
    ['any', 1],
    ['dice', 3],
  ])('under move-in=%s is followed by at least %i, and never by all', (rule, least) => {
    const scene = new Scene({ phase: 'attack', armies: [{ A1: 6 }] }, { set: [`move-in=${rule}`] }).conquer(
      'A1',
      'B1',
      3,
    );
    for (const armies of [least - 1, 6])
      expect(scene.check(moveIn(armies))).toBe(`Move in ${least} to 5 armies: one must stay.`);
    expect(scene.play(moveIn(5)).at('B1')).toEqual([0, 5]);
  });

  test('earns one card, however many conquests it makes', () => {
    const scene = new Scene({ phase: 'attack', armies: [{ A1: 2, A2: 2 }] })
      .conquer('A1', 'B1')
      .conquer('A2', 'B2');
    expect(scene.play({ type: 'end-attack' }).play({ type: 'end-move' }).view.hands[0]).toHaveLength(1);
  });
});

describe('the last territory of a player', () => {
  const takeWith = (own) =>
    new Scene({
      phase: 'attack',
      armies: [{ A1: 2 }, { B1: 1 }, {}],
      hands: [cards(own), cards('A1 A2 A3')],
    }).conquer('A1', 'B1');

  test('leaves him without a turn', () => {
    const scene = takeWith('B1').play({ type: 'end-attack' }).play({ type: 'end-move' });
    expect(scene.view.mover).toBe(2);
    expect(scene.view.players[1]).toEqual({
      status: 'eliminated',
      territories: 0,
      armies: 0,
      toPlace: 0,
      cards: 0,
    });
  });

  test('brings his cards: five wait for the next move', () => {
    const scene = takeWith('B1 B2');
    expect(scene.view.phase).toBe('attack');
    expect(scene.check({ type: 'exchange', cards: cards('A1 A2 A3') })).toBeDefined();
  });

  test('brings his cards: six are exchanged and placed at once, but no further than to under five', () => {
    const scene = takeWith('B1 B2 B3');
    expect(scene.check({ type: 'end-attack' })).toMatch(/must exchange/);
    scene.play({ type: 'exchange', cards: cards('A1 A2 A3') });
    expect(scene.check({ type: 'exchange', cards: cards('B1 B2 B3') })).toMatch(/next move/);
    expect(scene.play({ type: 'place', territory: 'B1', armies: 4 }).view.phase).toBe('attack');
  });

  test('wins at once if no other player is left', () => {
    const scene = new Scene({
      phase: 'attack',
      armies: [{ A1: 1, B1: 1, C1: 1, A2: 1, B2: 1, C2: 9, A3: 1, B3: 1 }],
    });
    scene.conquer('C2', 'C3');
    expect(scene.at('C3')).toEqual([0, 1]);
    expect(risk.actor(scene.state)).toBeUndefined();
    expect(risk.outcome(scene.state)).toEqual({ places: [1, 2], scores: [9, 0], turns: 1, cutOff: false });
  });
});
