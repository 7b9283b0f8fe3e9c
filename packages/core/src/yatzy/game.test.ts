import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { givenDice, termsOf } from '../index.ts';
import { gameSuite, setupFor } from '../testing/index.ts';
import { YAHTZEE_SHEET, yatzy, YATZY_SHEET, yatzyEventSchema, yatzyViewSchema } from './index.ts';
import { yatzyProperties } from './testing/properties.ts';

const { boxes: BOXES } = YATZY_SHEET;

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
    boxes: () => yatzy.choices(state.view, state).flatMap(({ action }) => action.score ?? []),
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
    ['bonus-at=21', '66612 11111 44123 11111', 76],
    ['bonus-at=76', '66666 55555 44444 11111', 75],
    ['sheet=yahtzee', '66666 55555 44123 11111', 98],
    ['bonus-at=42', '66666 11111 44412 11111', 92],
    ['bonus-at=42', '66666 55555 44444 11111', 125],
  ])('%s: sixes, fives and fours from %s make %i', (setting, throws, total) => {
    const game = gameWith(throws, { set: [setting] });
    game.play({ score: 'sixes' }, { score: 'fives' }, { score: 'fours' });
    expect(game.view().sheets[0].total).toBe(total);
    expect(game.events.filter(({ type }) => type === 'bonus')).toHaveLength(total > 75 ? 1 : 0);
  });
});

describe('the Yahtzee sheet', () => {
  const lower = YAHTZEE_SHEET.lowerBoxes.filter((box) => box !== 'yahtzee');

  /** Five fours lie on the table. Yahtzee was filled with `first`, and then these boxes with 1 1 2 2 6. */
  function fiveFours(first, boxes, set = []) {
    const game = gameWith(`${first} ${'11226'.repeat(boxes.length)} 44444 12346`, {
      set: ['sheet=yahtzee', ...set],
    });
    game.play(...['yahtzee', ...boxes].map((score) => ({ score })));
    game.events.length = 0;
    return game;
  }

  test.each([
    [[], ['fours'], 'chance', 'must go in Fours'],
    [['fours'], lower, 'ones', 'must go in a lower box'],
    [['fours', ...lower.slice(1)], ['three-of-a-kind'], 'ones', 'must go in Three of a kind'],
    [['fours', ...lower], ['ones', 'twos', 'threes', 'fives', 'sixes'], undefined, undefined],
  ])('with %j filled a joker may go in %j', (boxes, offered, other, duty) => {
    for (const first of ['66666', '12346']) {
      const game = fiveFours(first, boxes);
      expect(game.boxes()).toEqual(offered);
      expect(YAHTZEE_SHEET.boxes.filter((score) => !game.check({ score }))).toEqual(offered);
      if (other) expect(game.check({ score: other })).toContain(duty);
      expect(game.check({ keep: [4] })).toBeUndefined();
    }
  });

  test.each([
    [[], 'fours', 20],
    [['fours'], 'full-house', 25],
    [['fours'], 'small-straight', 30],
    [['fours'], 'large-straight', 40],
    [['fours'], 'four-of-a-kind', 20],
    [['fours', ...lower], 'sixes', 0],
  ])('with %j filled a joker in %s takes %i, and 100 more only after a 50', (boxes, box, points) => {
    for (const [first, bonus] of [
      ['66666', 100],
      ['12346', 0],
    ]) {
      const game = fiveFours(first, boxes);
      const [{ total }] = game.view().sheets;
      game.play({ score: box });
      expect(game.view().sheets[0]).toMatchObject({
        boxes: { [box]: points },
        yahtzeeBonus: bonus,
        total: total + points + bonus,
      });
      expect(game.events.slice(0, -1)).toEqual([
        { type: 'score', seat: 0, box, dice: [4, 4, 4, 4, 4], points, joker: true },
        ...(bonus > 0 ? [{ type: 'yahtzee-bonus', seat: 0, points: 100 }] : []),
      ]);
    }
  });

  test('five alike are plain dice while Yahtzee is open, and with joker=none', () => {
    for (const game of [
      gameWith('44444 12346', { set: ['sheet=yahtzee'] }),
      fiveFours('66666', [], ['joker=none']),
    ]) {
      expect(game.boxes()).toEqual(game.view().sheets[0].open);
      game.play({ score: 'full-house' });
      expect(game.view().sheets[0]).toMatchObject({ boxes: { 'full-house': 0 }, yahtzeeBonus: 0 });
    }
  });

  test('thirteen Yahtzees make 1575, the most there is', () => {
    const game = gameWith(`66666 11111 22222 33333 44444 55555 ${'66666'.repeat(7)}`, {
      set: ['sheet=yahtzee'],
    });
    game.play(...['yahtzee', ...YAHTZEE_SHEET.boxes.slice(0, 6), ...lower].map((score) => ({ score })));
    expect(game.outcome()).toMatchObject({ scores: [1575], turns: 13 });
  });

  test('in forced order the one joker there can be goes in Chance', () => {
    const game = gameWith('44444'.repeat(13), { set: ['sheet=yahtzee', 'order=forced'] });
    game.play(...YAHTZEE_SHEET.boxes.map((score) => ({ score })));
    expect(game.view().sheets[0]).toMatchObject({
      boxes: { 'full-house': 0, chance: 20 },
      yahtzeeBonus: 100,
      total: 230,
    });
  });

  test('each sheet refuses the boxes and the views of the other', () => {
    const [own, other] = [['sheet=yahtzee'], []].map((set) => gameWith('11223', { set }));
    expect(own.check({ score: 'pair' })).toMatch(/^Pair is not on the Yahtzee sheet/);
    expect(other.check({ score: 'yahtzee' })).toMatch(/^Yahtzee is not on the Yatzy sheet/);
    const terms = termsOf(setupFor(yatzy, { seats: 1 }));
    expect([own, other].map((game) => yatzy.fitsTerms(game.view(), terms))).toEqual([false, true]);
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
