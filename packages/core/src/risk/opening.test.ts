import { describe, expect, test } from 'vitest';
import { Match, range, Stream } from '../index.ts';
import { setupFor } from '../testing/index.ts';
import { builtInMap, meetsGoal, missionPiles, NOBODY, placesOf, risk, riskOrders } from './index.ts';
import { gridMap } from './testing/index.ts';

const matchOf = (set, options = {}) => new Match(risk, setupFor(risk, { set, seats: 3, ...options }));
const small = { board: gridMap(3, 3) };

function playWhile(match, phase) {
  while (match.view('host').phase === phase) expect(match.play(match.choices()[0].action)).toBeUndefined();
  return match.view('host');
}

test('views of a game for the whole map have no field of the other goals', () => {
  expect(JSON.stringify(matchOf([]).view('host'))).not.toMatch(/capitals|missions|wonBy/);
});

describe('claiming', () => {
  test('goes round the table until the map is full, and each claim costs an army', () => {
    const match = matchOf(['deal=claim'], { board: gridMap(4, 2) });
    expect(placesOf(match.view(0), NOBODY)).toHaveLength(8);
    match.play({ type: 'claim', territory: 'A1' });
    expect(match.check({ type: 'claim', territory: 'A1' })).toBe('A1 is claimed already.');
    expect(match.check({ type: 'place', territory: 'A1', armies: 1 })).toBe(
      'Every territory must be claimed first.',
    );
    const { phase, mover, players } = playWhile(match, 'claim');
    expect([phase, mover]).toEqual(['opening', 2]);
    expect(players.map(({ territories, toPlace }) => [territories, toPlace])).toEqual([
      [3, 32],
      [3, 32],
      [2, 33],
    ]);
  });

  test('goes on without those who leave, even past the allowance', () => {
    const match = matchOf(['deal=claim', 'goal=capitals'], { seats: 6 });
    for (const seat of [0, 2, 3, 5]) match.resign(seat);
    const { phase, players } = playWhile(match, 'claim');
    expect([phase, players[1].armies, players[4].toPlace]).toEqual(['capital', 21, 0]);
    expect(playWhile(match, 'capital').capitals.map(Boolean)).toEqual([
      false,
      true,
      false,
      false,
      true,
      false,
    ]);
  });

  test('by a standing order ends with the last claim', () => {
    const match = matchOf(['deal=claim'], small);
    const goesOn = range(9).map(() => {
      const move = riskOrders.follow({ type: 'place-automatically' }, match.view(match.actor), match.terms);
      expect(match.play(move.action)).toBeUndefined();
      return move.rest !== undefined;
    });
    expect(goesOn).toEqual([...Array(6).fill(true), false, false, false]);
  });
});

describe('spread armies', () => {
  test.each(['random', 'claim'])('are even, and play starts at once with deal=%s', (deal) => {
    const view = playWhile(matchOf(['armies=spread', `deal=${deal}`]), 'claim');
    expect(view).toMatchObject({ turn: 1, mover: 0, phase: 'reinforce' });
    expect(view.players.map(({ armies }) => armies)).toEqual([35, 35, 35]);
    expect(new Set(view.territories.map(({ armies }) => armies))).toEqual(new Set([2, 3]));
  });

  test('leave the capitals to be named, each among his own territories', () => {
    const match = matchOf(['armies=spread', 'goal=capitals']);
    const { name } = match.view(0).territories.find(({ owner }) => owner === 1);
    expect(match.check({ type: 'capital', territory: name })).toBe(`${name} is not yours.`);
    playWhile(match, 'capital');
    expect(match.steps.map(({ seat }) => seat)).toEqual([0, 1, 2]);
    expect(match.view('public')).toMatchObject({
      turn: 1,
      capitals: match.steps.map(({ action }) => action.territory),
    });
  });
});

test('a share that the deal gives wins as the first move begins, not before', () => {
  const match = matchOf(['goal=share', 'share=51'], { ...small, seats: 2 });
  expect(match.view(0).phase).toBe('opening');
  expect(playWhile(match, 'opening')).toMatchObject({ turn: 1, mover: 0, wonBy: 'share' });
});

describe('the missions dealt', () => {
  const kindsFor = (options) => {
    const match = matchOf(['goal=missions'], options);
    return missionPiles(match.view(0), match.terms, 0);
  };

  test('on the world are those of the box, with continents of 13 to 18 territories', () => {
    const [pairs, , ...others] = kindsFor({});
    const sizeOf = (name) =>
      builtInMap('world').territories.filter(({ continent }) => continent === name).length;
    expect(pairs.map(({ continents: [a, b] }) => sizeOf(a) + sizeOf(b)).sort()).toEqual([
      13, 13, 13, 15, 16, 16, 16, 18,
    ]);
    expect(others.flat()).toEqual([
      { kind: 'territories', count: 24, armies: 1 },
      { kind: 'territories', count: 18, armies: 2 },
      { kind: 'rival', seat: 1 },
      { kind: 'rival', seat: 2 },
    ]);
  });

  test('to two players are of one kind', () => {
    expect(
      new Set(
        kindsFor({ seats: 2 })
          .flat()
          .map(({ kind }) => kind),
      ),
    ).toEqual(new Set(['continents']));
    expect(kindsFor({ seats: 2, board: gridMap(8, 1) })).toEqual([
      [{ kind: 'territories', count: 5, armies: 1 }],
    ]);
  });

  const boards = [
    [2, 1],
    [3, 1],
    [7, 1],
    [1, 3],
    [3, 2],
    [2, 4],
    [15, 17],
  ];
  test.each(boards)('on a grid of %i by %i are not met when the opening ends', (columns, rows) => {
    for (const seed of range(30)) {
      const seats = Math.min(columns * rows, 2 + (seed % 5));
      const set = ['goal=missions', 'armies=spread', `deal=${seed % 2 ? 'claim' : 'random'}`];
      const match = matchOf(set, { board: gridMap(columns, rows), seats, seed });
      const view = playWhile(match, 'claim');
      expect(view.phase).toBe('reinforce');
      view.missions.forEach((mission, seat) => {
        expect(meetsGoal(view, match.terms, seat, mission)).toBe(false);
        expect(mission.seat).not.toBe(seat);
      });
    }
  });

  test("are drawn anew in a sample, but for the viewer's", () => {
    const match = matchOf(['goal=missions']);
    const samples = range(30).map((seed) => risk.sample(match.view(0), match.terms, new Stream(seed, 1)));
    const variety = (seat) => new Set(samples.map(({ missions }) => JSON.stringify(missions[seat]))).size;
    expect(variety(0)).toBe(1);
    expect(variety(1)).toBeGreaterThan(6);
  });

  test('must fit the terms in a view from outside', () => {
    const match = matchOf(['goal=missions']);
    const fits = (missions) => risk.fitsTerms({ ...match.view(0), missions }, match.terms);
    expect(fits([{ kind: 'rival', seat: 2 }, null, null])).toBe(true);
    expect(fits([{ kind: 'rival', seat: 3 }, null, null])).toBe(false);
    expect(fits([{ kind: 'continents', continents: ['Mu'] }, null, null])).toBe(false);
    expect(fits(undefined)).toBe(false);
  });
});
