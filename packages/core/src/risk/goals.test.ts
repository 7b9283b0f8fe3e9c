import { describe, expect, test } from 'vitest';
import { givenDice } from '../index.ts';
import { goalOf, progressOf, risk } from './index.ts';
import { cards, Scene } from './testing/index.ts';

// The 3×3 grid: A1 B1 C1 / A2 B2 C2 / A3 B3 C3. What a sketch leaves out is the last seat's.
const FOUR = { A1: 1, B1: 1, A2: 1, B2: 5 };
const LAND = { kind: 'territories', count: 6, armies: 1 };
const rival = (seat) => ({ kind: 'rival', seat });
const onMissions = (missions, sketch, options = {}) =>
  new Scene({ phase: 'attack', missions, ...sketch }, { set: ['goal=missions'], ...options });

function resign(scene, seat) {
  scene.state = risk.resign(scene.state, seat, givenDice([]), (event) => scene.events.push(event));
  return scene;
}

describe('a share of the map', () => {
  const set = ['goal=share', 'share=51'];

  test('wins with the conquest that makes it, and the others rank by their territories', () => {
    const scene = new Scene({ phase: 'attack', armies: [FOUR, { C1: 9 }, {}] }, { set }).conquer('B2', 'C2');
    expect(scene.last('ended')).toEqual({ type: 'ended', winner: 0, turns: 1, wonBy: 'share' });
    expect(scene.at('C2')).toEqual([0, 1]);
    expect(risk.outcome(scene.state)).toEqual({
      places: [1, 3, 2],
      scores: [5, 1, 3],
      turns: 1,
      cutOff: false,
    });
  });

  test('is rounded up', () => {
    const scene = new Scene({ phase: 'attack', armies: [FOUR] }, { set: ['goal=share', 'share=56'] });
    expect(scene.conquer('B2', 'C2').view.phase).toBe('move-in');
  });

  test("that is held already wins only as its holder's move begins", () => {
    const scene = new Scene({ phase: 'attack', armies: [FOUR] }, { set }).play({ type: 'end-attack' });
    expect(scene.view.phase).toBe('fortify');
    expect(scene.play({ type: 'end-move' }).last('ended')).toMatchObject({ winner: 1, wonBy: 'share' });
  });

  test('that nobody reaches by the last turn is a draw', () => {
    const scene = new Scene({ phase: 'fortify', armies: [FOUR] }, { set: ['goal=share'], maxTurns: 1 });
    scene.play({ type: 'end-move' }).play({ type: 'place', territory: 'C3', armies: scene.view.toPlace });
    scene.play({ type: 'end-attack' }).play({ type: 'end-move' });
    expect(risk.outcome(scene.state)).toMatchObject({ places: [1, 1], cutOff: true });
  });

  test('can be seized by a cheater', () => {
    const scene = new Scene({ phase: 'attack', armies: [FOUR] }, { set, cheaters: [0] });
    expect(scene.play({ type: 'seize' }).last('ended')).toMatchObject({ winner: 0, wonBy: 'share' });
  });
});

describe('capitals', () => {
  const sketched = (capitals) =>
    new Scene(
      { phase: 'attack', armies: [FOUR, { C2: 1, C1: 1 }, {}], capitals },
      { set: ['goal=capitals'] },
    );

  test("all of them win, one's own included", () => {
    expect(sketched(['A1', 'B1', 'C2']).conquer('B2', 'C2').view.wonBy).toBe('capitals');
    expect(sketched(['C3', 'B1', 'C2']).conquer('B2', 'C2').view.wonBy).toBeUndefined();
  });

  test('that of a seat that has resigned must still be taken', () => {
    const scene = resign(sketched(['A1', 'C2', 'A2']), 1);
    const { view, state } = scene;
    expect(progressOf(view, state.terms, 0, goalOf(view, state.terms, 0))).toEqual({
      held: 2,
      needed: 3,
      wanted: [5],
    });
    expect(risk.outcome(scene.conquer('B2', 'C2').state).places).toEqual([1, 3, 2]);
  });
});

describe('missions', () => {
  const GARRISONS = { kind: 'territories', count: 4, armies: 2 };
  const others = [LAND, LAND];

  test('two continents win, and then all missions are shown', () => {
    const missions = [{ kind: 'continents', continents: ['Row 1', 'Row 2'] }, rival(0), LAND];
    const scene = onMissions(missions, { armies: [{ ...FOUR, C1: 1 }, { C3: 1 }, {}] });
    expect(risk.view(scene.state, 1).missions).toEqual([null, rival(0), null]);
    expect(risk.view(scene.state, 'public').missions).toEqual([null, null, null]);
    expect(scene.conquer('B2', 'C2').last('ended')).toMatchObject({ winner: 0, wonBy: 'missions', missions });
    expect(risk.view(scene.state, 'public').missions).toEqual(missions);
  });

  test.each([
    ['reinforce', { type: 'place', territory: 'A1', armies: 1 }],
    ['reinforce', { type: 'exchange', cards: cards('A1 A2 A3') }],
    ['fortify', { type: 'fortify', from: 'B1', to: 'A1', armies: 1 }],
  ])('two armies on each can be reached in the phase %s by %j', (phase, action) => {
    const armies = [{ A1: 1, B1: 3, A2: 2, B2: 2 }, { C3: 1 }, {}];
    const scene = onMissions([GARRISONS, ...others], {
      phase,
      armies,
      toPlace: 3,
      hands: [cards('A1 A2 A3')],
    });
    expect(scene.play(action).last('ended')).toMatchObject({ winner: 0, wonBy: 'missions' });
  });

  test.each([
    [1, 'attack'],
    [2, 'over'],
    [4, 'attack'],
  ])('or by a move-in: after %i of 5 armies the phase is %s', (armies, phase) => {
    const scene = onMissions([GARRISONS, ...others], { armies: [{ B1: 2, A2: 2, B2: 5 }, { C3: 1 }, {}] });
    expect(scene.conquer('B2', 'C2').play({ type: 'move-in', armies }).view.phase).toBe(phase);
  });

  test('putting out the rival wins', () => {
    const scene = onMissions([rival(1), LAND, LAND], { armies: [FOUR, { C2: 1 }, {}] }).conquer('B2', 'C2');
    expect(risk.outcome(scene.state)).toMatchObject({ places: [1, 3, 2], cutOff: false });
  });

  test.each([
    ['is put out by another', (scene) => scene.conquer('B2', 'C2')],
    ['resigns', (scene) => resign(scene, 1)],
  ])('if the rival %s, 4/7 of the land is needed, and no other seat hears of it', (_, putOut) => {
    const scene = putOut(onMissions([LAND, LAND, rival(1)], { armies: [FOUR, { C2: 1 }, {}] }));
    const event = scene.last('mission-given');
    expect(event).toEqual({ type: 'mission-given', seat: 2, mission: { ...LAND, formerRival: 1 } });
    expect([0, 1, 2, 'public'].map((viewer) => risk.viewEvent(event, viewer))).toEqual([
      undefined,
      undefined,
      event,
      undefined,
    ]);
    expect(scene.view.phase).not.toBe('over');
  });

  test('one who then has that land wins at once on his own move, and otherwise when it comes', () => {
    const six = { ...FOUR, C1: 1, A3: 1 };
    const moving = onMissions([rival(1), LAND, LAND], { armies: [six, { C3: 1 }, {}] }).conquer('B2', 'C2');
    expect(resign(moving, 1).view).toMatchObject({ wonBy: 'missions', mover: 0 });
    expect(moving.at('C2')).toEqual([0, 1]);
    const waiting = onMissions([LAND, LAND, rival(1)], {
      phase: 'fortify',
      armies: [{ A1: 1 }, { C3: 1 }, {}],
    });
    expect(resign(waiting, 1).view.phase).toBe('fortify');
    expect(waiting.play({ type: 'end-move' }).view).toMatchObject({ wonBy: 'missions', mover: 2 });
  });

  test('the last one left wins whatever his mission', () => {
    const scene = onMissions([LAND, LAND], { armies: [FOUR] }).forfeit();
    expect(scene.last('ended')).toEqual({ type: 'ended', winner: 1, turns: 1, missions: [LAND, LAND] });
  });
});
