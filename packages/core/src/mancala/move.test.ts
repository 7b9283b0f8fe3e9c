import { describe, expect, test } from 'vitest';
import { pick, Purpose, range, SeededChance, Stream, sum, termsOf } from '../index.ts';
import { setupFor } from '../testing/index.ts';
import { makeMove, mancala, POWER_UPS, SPECIAL_STONES } from './index.ts';

/** Written as south's holes and his store, then north's. More settings may follow the mode. */
function position(mode, text, rest = {}) {
  const cells = text.match(/\d+/g).map(Number);
  const holes = cells.length / 2 - 1;
  const stores = [cells[holes], cells.at(-1)];
  const set = `mode=${mode} holes=${holes}`.split(' ');
  const opening = mancala.setup(termsOf(setupFor(mancala, { set })), new SeededChance(1));
  return {
    ...opening,
    south: cells.slice(0, holes),
    north: cells.slice(holes + 1, -1),
    stores,
    points: stores,
    ...rest,
  };
}

const written = ({ south, north, stores }) =>
  `${south.join(' ')} (${stores[0]}) ${north.join(' ')} (${stores[1]})`;

function eventsOf(view, action, special) {
  const events = [];
  makeMove(view, action, special, (event) => events.push(event));
  return events;
}

const CONTINUE = ['continue-turn'];
const DOUBLE = ['double-points'];

// prettier-ignore
test.each([
  ['a last stone in the store moves again', 'traditional', '4 4 4 4 4 4 (0) 4 4 4 4 4 4 (0)', { hole: 3 }, undefined, '4 4 0 5 5 5 (1) 4 4 4 4 4 4 (0)', 'south'],
  ['an empty hole ends the turn and captures nothing', 'traditional', '1 0 0 0 0 1 (0) 0 0 0 0 7 0 (0)', { hole: 1 }, undefined, '0 1 0 0 0 1 (0) 0 0 0 0 7 0 (0)', 'north'],
  ['a relay starts on either side', 'traditional', '1 0 0 0 1 1 (0) 1 0 0 0 0 0 (0)', { hole: 5 }, undefined, '1 0 0 0 0 0 (1) 0 1 1 0 0 0 (0)', 'north'],
  ["the opponent's store is skipped at no cost", 'traditional', '0 0 0 0 0 8 (0) 0 0 0 0 0 0 (5)', { hole: 6 }, undefined, '1 0 0 0 0 0 (1) 1 1 1 1 1 1 (5)', 'north'],
  ['a full lap sows the first hole', 'traditional', '13 0 0 0 0 0 (0) 1 0 0 0 0 0 (0)', { hole: 1 }, undefined, '1 1 1 1 1 1 (1) 2 1 1 1 1 1 (0)', 'north'],
  ['a last stone in the store can end the game', 'traditional', '0 0 0 0 0 1 (20) 0 2 0 0 0 0 (9)', { hole: 6 }, undefined, '0 0 0 0 0 0 (21) 0 0 0 0 0 0 (11)', null],
  ['kalah has no relay', 'kalah', '1 3 0 0 0 0 (0) 0 0 0 0 4 0 (0)', { hole: 1 }, undefined, '0 4 0 0 0 0 (0) 0 0 0 0 4 0 (0)', 'north'],
  ['kalah captures', 'kalah', '1 0 0 0 0 1 (0) 1 0 0 0 7 0 (0)', { hole: 1 }, undefined, '0 0 0 0 0 1 (8) 1 0 0 0 0 0 (0)', 'north'],
  ['kalah captures nothing opposite an empty hole', 'kalah', '1 0 0 0 0 0 (0) 1 0 0 0 0 0 (0)', { hole: 1 }, undefined, '0 1 0 0 0 0 (0) 1 0 0 0 0 0 (0)', 'north'],
  ["kalah captures nothing from the opponent's side", 'kalah', '0 0 0 0 3 3 (0) 0 0 0 0 0 0 (0)', { hole: 6 }, undefined, '0 0 0 0 3 0 (1) 1 1 0 0 0 0 (0)', 'north'],
  ["a capture that empties the opponent's side ends the game", 'kalah', '1 0 0 0 0 2 (0) 0 0 0 0 7 0 (0)', { hole: 1 }, undefined, '0 0 0 0 0 0 (10) 0 0 0 0 0 0 (0)', null],
  ['Half Hand rounds up, and its relays take all', 'arcade', '3 0 1 0 0 0 (0) 1 0 0 0 0 0 (0)', { hole: 1 }, 'half-hand', '1 1 0 1 1 0 (0) 1 0 0 0 0 0 (0)', 'north'],
  ["Reverse and its relays run clockwise, past the opponent's store", 'arcade', '1 1 0 0 0 1 (0) 0 0 0 0 0 0 (0)', { hole: 2 }, 'reverse', '0 0 0 0 0 1 (0) 0 0 0 0 1 1 (0)', 'north'],
  ['Reverse reaches the own store from behind', 'arcade', '7 1 0 0 0 0 (0) 0 0 0 0 0 0 (0)', { hole: 1 }, 'reverse', '0 1 0 0 0 0 (1) 1 1 1 1 1 1 (0)', 'south'],
  ['Switch Sides sows the hole opposite', 'arcade', '0 3 0 0 0 0 (0) 1 0 0 0 2 0 (0)', { hole: 2 }, 'switch-sides', '1 3 0 0 0 0 (0) 1 0 0 0 0 1 (0)', 'north'],
  ['Switch Sides opposite an empty hole plays the chosen one', 'arcade', '0 1 0 0 0 0 (0) 1 0 0 0 0 0 (0)', { hole: 2 }, 'switch-sides', '0 0 1 0 0 0 (0) 1 0 0 0 0 0 (0)', 'north'],
  ['Continue Turn goes on once, and never from a store', 'arcade', '0 0 0 0 1 0 (3) 0 2 0 0 0 4 (0)', { hole: 5, powerUps: CONTINUE }, undefined, '0 0 0 0 0 1 (3) 0 0 1 1 0 4 (0)', 'north'],
  ['Continue Turn follows a Reverse', 'arcade', '1 0 0 1 0 2 (0) 0 0 0 0 0 0 (0)', { hole: 4, powerUps: CONTINUE }, 'reverse', '0 0 1 0 0 2 (0) 0 0 0 0 0 1 (0)', 'north'],
  ['capture=always takes a lone stone opposite an empty hole', 'kalah capture=always', '1 0 0 1 (0) 1 0 0 0 (0)', { hole: 1 }, undefined, '0 0 0 1 (1) 1 0 0 0 (0)', 'north'],
  ['capture=always can empty the own side', 'kalah capture=always', '1 0 0 (0) 2 0 1 (0)', { hole: 1 }, undefined, '0 0 0 (1) 0 0 0 (3)', null],
  ['capture=always leaves a stone that falls on others', 'kalah capture=always', '1 1 0 (0) 2 0 0 (0)', { hole: 1 }, undefined, '0 2 0 (0) 2 0 0 (0)', 'north'],
  ['capture=always does nothing with relays', 'traditional capture=always', '1 0 0 (0) 2 0 1 (0)', { hole: 1 }, undefined, '0 1 0 (0) 2 0 1 (0)', 'north'],
  ['a lap of one hole captures in that hole', 'kalah', '3 (0) 3 (0)', { hole: 1 }, undefined, '0 (6) 0 (0)', null],
  ['one hole relays round the board', 'traditional', '2 (0) 2 (0)', { hole: 1 }, undefined, '1 (2) 1 (0)', 'north'],
  ['hole 8 faces hole 1', 'kalah', '1 0 0 0 0 0 1 0 (0) 5 0 0 0 0 0 0 2 (0)', { hole: 7 }, undefined, '1 0 0 0 0 0 0 0 (6) 0 0 0 0 0 0 0 2 (0)', 'north'],
  ['Switch Sides finds the hole opposite on a short board', 'arcade', '1 0 1 (0) 1 0 1 (0)', { hole: 3 }, 'switch-sides', '1 0 1 (0) 0 1 1 (0)', 'north'],
  ['Reverse on one hole passes the other side first', 'arcade', '2 (0) 1 (0)', { hole: 1 }, 'reverse', '0 (1) 0 (2)', null],
])('%s', (_, mode, before, action, special, after, toMove) => {
  const moved = makeMove(position(mode, before), action, special);
  expect([written(moved), moved.toMove]).toEqual([after, toMove]);
});

test('capture=always holds for the whole game', () => {
  const next = makeMove(position('kalah capture=always', '0 2 0 (0) 1 0 1 (0)'), { hole: 2 });
  expect(next.capture).toBe('always');
  expect(eventsOf({ ...next, toMove: 'north' }, { hole: 1 })).toContainEqual({
    type: 'capture',
    seat: 1,
    hole: 2,
    stones: 1,
  });
});

test('north sows into his own store and skips the other', () => {
  const before = position('traditional', '0 0 0 0 0 0 (5) 0 0 0 0 0 8 (0)', { toMove: 'north' });
  expect(written(makeMove(before, { hole: 6 }))).toBe('1 1 1 1 1 1 (5) 1 0 0 0 0 0 (1)');
});

test('the store that is behind wins by the sweep, and the swept holes are empty', () => {
  const before = position('traditional', '0 0 0 0 0 1 (22) 3 0 4 0 0 0 (18)');
  const after = makeMove(before, { hole: 6 });
  expect(written(after)).toBe('0 0 0 0 0 0 (23) 0 0 0 0 0 0 (25)');
  expect(eventsOf(before, { hole: 6 }).slice(-2)).toEqual([
    { type: 'sweep', seat: 1, stones: 7 },
    { type: 'game-over', winner: 1, points: [23, 25] },
  ]);
});

describe('power-ups', () => {
  const start = position('arcade', '1 0 0 0 2 1 (0) 0 0 0 0 0 1 (0)');
  const free = makeMove(start, { hole: 6, powerUps: POWER_UPS });

  test('last through free moves and end with the turn', () => {
    expect(free).toMatchObject({
      stores: [1, 0],
      points: [2, 0],
      inForce: POWER_UPS,
      powerUps: [[], POWER_UPS],
    });
    const second = makeMove(free, { hole: 5 });
    expect(second).toMatchObject({ stores: [2, 0], points: [4, 0], inForce: POWER_UPS });
    const third = makeMove(second, { hole: 1 });
    expect(third).toMatchObject({ stores: [3, 0], points: [6, 0], inForce: DOUBLE, toMove: 'south' });
    expect(makeMove(third, { hole: 2 })).toMatchObject({ inForce: [], toMove: 'north', turn: 2 });
  });

  test('the sweep is not doubled, and points decide', () => {
    const before = position('arcade', '0 0 0 0 2 4 (1) 0 0 0 0 0 0 (7)', { points: [2, 7] });
    const after = makeMove(before, { hole: 5, powerUps: DOUBLE });
    expect(after).toMatchObject({ stores: [7, 7], points: [9, 7] });
    expect(mancala.outcome(after).places).toEqual([1, 2]);
  });

  test('each is told, with the special stone, before the sowing', () => {
    const south = (hole) => ({ side: 'south', hole });
    expect(eventsOf(start, { hole: 5, powerUps: DOUBLE }, 'half-hand').slice(0, 3)).toEqual([
      { type: 'power-up', seat: 0, powerUp: 'double-points' },
      { type: 'special-stone', seat: 0, stone: 'half-hand', hole: 5, from: south(5), stones: 1 },
      { type: 'sow', seat: 0, cause: 'choice', from: south(5), into: [south(6)], pointsAStone: 2 },
    ]);
  });

  test.each([
    [start, { hole: 2 }, 'Hole 2 is empty. Choose one that has stones.'],
    [position('kalah', '1 1 1 (0) 1 1 1 (0)'), { hole: 4 }, 'There is no hole 4. Choose 1 to 3.'],
    [start, { hole: 7 }, 'There is no hole 7. Choose 1 to 6.'],
    [start, { hole: 1, powerUps: [...DOUBLE, ...DOUBLE] }, 'Name each power-up only once.'],
    [start, { hole: 1, powerUps: [] }, undefined],
    [start, { hole: 1, powerUps: POWER_UPS.toReversed() }, undefined],
    [{ ...start, mode: 'kalah' }, { hole: 1, powerUps: DOUBLE }, 'Only the arcade game has power-ups.'],
    [{ ...free, freeMove: false }, { hole: 1, powerUps: DOUBLE }, 'You have already used Double Points.'],
    [
      free,
      { hole: 1, powerUps: DOUBLE },
      'A power-up is declared at the start of a turn, not with a free move.',
    ],
  ])('check %#', (view, action, refusal) => expect(mancala.check(view, action)).toBe(refusal));
});

test('every move ends within 13 drops a stone, whatever comes with it', () => {
  const random = new Stream(1, Purpose.decision);
  for (let trial = 0; trial < 3000; trial++) {
    const most = pick([2, 3, 9, 30], random);
    const [south, north] = [0, 1].map(() => range(6).map(() => random.below(most)));
    const hole = random.below(6) + 1;
    south[hole - 1]++;
    const view = position('arcade', [...south, 0, ...north, 0].join(' '));
    const events = eventsOf(view, { hole, powerUps: CONTINUE }, pick([undefined, ...SPECIAL_STONES], random));
    const drops = sum(events.map(({ into = [] }) => into.length));
    expect(drops).toBeLessThanOrEqual(13 * (sum([...south, ...north]) + 2));
  }
});
