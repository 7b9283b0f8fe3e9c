import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { givenDice, termsOf } from '../index.ts';
import { gameSuite, setupFor } from '../testing/index.ts';
import { BOXES, yatzy, yatzyEventSchema, yatzyViewSchema } from './index.ts';
import { yatzyProperties } from './testing/properties.ts';

gameSuite(yatzy, yatzyProperties);

/** A game whose dice fall as written, throw by throw. */
function gameWith(throws: string, { seats = 1, set = [] } = {}) {
  const chance = givenDice([...throws.replaceAll(' ', '')].map(Number));
  const events = [];
  const emit = (event) => events.push(event);
  let state = yatzy.setup(termsOf(setupFor(yatzy, { seats, set })), chance, emit);
  return {
    events,
    view: () => state.view,
    check: (action) => yatzy.check(state, action),
    outcome: () => yatzy.outcome(state),
    forfeit: () => (state = yatzy.fault(state, chance, emit)),
    play(...actions) {
      for (const action of actions) {
        expect(yatzy.check(state, action)).toBeUndefined();
        state = yatzy.apply(state, action, chance, emit);
      }
    },
  };
}

describe('a turn', () => {
  test('has three throws, and a kept die may be thrown again', () => {
    const game = gameWith('41346 166 66 12345', { seats: 2 });
    expect(game.view()).toMatchObject({ mover: 0, dice: [1, 3, 4, 4, 6], throwsLeft: 2 });
    game.play({ keep: [4, 4] });
    expect(game.view()).toMatchObject({ dice: [1, 4, 4, 6, 6], kept: [4, 4], throwsLeft: 1 });
    game.play({ keep: [6, 1, 6] });
    expect(game.view()).toMatchObject({ dice: [1, 6, 6, 6, 6], kept: [1, 6, 6], throwsLeft: 0 });
    expect(game.check({ keep: [] })).toBe('That was the third throw. Fill a box.');
    game.play({ score: 'sixes' });
    expect(game.view()).toMatchObject({ turn: 1, mover: 1, dice: [1, 2, 3, 4, 5], kept: [], throwsLeft: 2 });
    expect(game.view().sheets[0]).toMatchObject({ boxes: { sixes: 24, ones: null }, upper: 24, total: 24 });
  });

  test('a refusal says why', () => {
    const game = gameWith('11111 13344');
    game.play({ score: 'full-house' });
    expect(game.check({ score: 'full-house' })).toBe('Full house is filled already. Choose an open box.');
    expect(game.check({ keep: [4, 4, 4] })).toBe('The dice show 1 3 3 4 4, so 4 4 4 cannot be kept.');
    expect(game.check({ keep: [1, 3, 3, 4, 4] })).toMatch(/^Keeping all five/);
    expect(gameWith('11111', { set: ['order=forced'] }).check({ score: 'yatzy' })).toMatch(/Ones is next/);
  });
});

describe('the bonus', () => {
  test.each([
    ['bonus-at=63', '66666 55555 44123 11111', 113],
    ['bonus-at=63', '66666 55555 41233 11111', 59],
    ['bonus-at=42', '66666 11111 44412 11111', 92],
    ['bonus-at=42', '66666 55555 44444 11111', 125],
  ])('%s: sixes, fives and fours from %s make %i', (setting, throws, total) => {
    const game = gameWith(throws, { set: [setting] });
    game.play({ score: 'sixes' }, { score: 'fives' }, { score: 'fours' });
    expect(game.view().sheets[0].total).toBe(total);
    expect(game.events.filter(({ type }) => type === 'bonus')).toHaveLength(total > 90 ? 1 : 0);
  });
});

describe('the end', () => {
  test('equal totals share the place', () => {
    const game = gameWith('66666 66666 12346'.repeat(15), { seats: 3 });
    game.play(...BOXES.flatMap((score) => [{ score }, { score }, { score }]));
    expect(game.view().mover).toBeNull();
    expect(game.outcome()).toEqual({ places: [1, 1, 3], scores: [164, 164, 32], turns: 15, cutOff: false });
  });

  test('after a forfeit the other player fills his whole sheet', () => {
    const game = gameWith('66666'.repeat(17), { seats: 2 });
    game.play({ score: 'yatzy' }, { score: 'ones' });
    game.forfeit();
    game.play(...BOXES.slice(1).map((score) => ({ score })));
    expect(game.outcome()).toMatchObject({ places: [2, 1], scores: [50, 164] });
  });
});

test('actions, views and events can be published as JSON Schema', () => {
  for (const schema of [yatzy.action, yatzyViewSchema, yatzyEventSchema])
    expect(JSON.stringify(z.toJSONSchema(schema))).toContain('three-of-a-kind');
});
