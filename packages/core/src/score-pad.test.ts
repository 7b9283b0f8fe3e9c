import { describe, expect, test } from 'vitest';
import { farkle, farklePad } from './farkle/index.ts';
import { FINISH, Match, playOut, Purpose, range, readRecord, recordOf, replay, Stream } from './index.ts';
import { anyBots, drawnSettings, setupFor } from './testing/index.ts';
import { yatzy, yatzyPad } from './yatzy/index.ts';

function padFor(pad, options) {
  const setup = setupFor(pad, options);
  const seats = setup.seats.map((seat) => ({ ...seat, rights: { person: true, cheat: false } }));
  const match = new Match(pad, { ...setup, seats });
  const enter = (...actions) => actions.forEach((action) => expect(match.play(action)).toBeUndefined());
  return { match, enter, view: () => match.view('public') };
}

/** An ordinary game under drawn house rules, and all that happened in it. */
function ordinary(game, seed) {
  const set = drawnSettings(game, new Stream(seed, Purpose.sample));
  const options = { set, seed, seats: 1 + (seed % 6), maxTurns: game.takesTurnLimit ? 25 : null };
  const match = new Match(game, setupFor(game, options));
  const events = match.latestEvents('host');
  match.listen(() => events.push(...match.latestEvents('host')));
  playOut(match, anyBots(match));
  return { options, events, outcome: match.outcome };
}

const yatzyEntries = {
  'every throw': (event) => {
    if (event.type === 'score') return [{ score: event.box }];
    if (event.type !== 'throw') return [];
    const { kept, dice, throwsLeft } = event;
    return [...(throwsLeft < 2 ? [{ keep: kept }] : []), { dice, throwsLeft }];
  },
  'the last throw': ({ type, dice, box }) =>
    type === 'score' ? [{ dice, throwsLeft: 0 }, { score: box }] : [],
  'the points': (event) =>
    event.joker
      ? yatzyEntries['the last throw'](event)
      : event.type === 'score'
        ? [{ box: event.box, points: event.points }]
        : [],
};
const farkleEntries = {
  'every throw': ({ type, roll, keep, then }) =>
    type === 'thrown' ? [{ dice: roll }] : type === 'kept' ? [{ keep, then }] : [],
  'the points': ({ type, points, ending }) => {
    if (ending === 'six-of-a-kind') return [{ dice: [2, 2, 2, 2, 2, 2] }];
    return type === 'banked' ? [{ points }] : type === 'farkled' ? [{ points: 0 }] : [];
  },
};

describe.each([
  [yatzy, yatzyPad, yatzyEntries],
  [farkle, farklePad, farkleEntries],
])('%#', (game, pad, ways) => {
  test.each(Object.keys(ways))(
    `a ${pad.title} that is told %s comes to the ordinary game's outcome`,
    (way) => {
      for (const seed of range(12)) {
        const { options, events, outcome } = ordinary(game, seed);
        const { match, enter } = padFor(pad, options);
        enter(...events.flatMap(ways[way]));
        expect(match.choices()).toEqual([{ action: FINISH }]);
        enter(FINISH);
        expect(match.outcome).toEqual(outcome);
        expect(match.usedLuck).toBe(false);
        const record = readRecord(pad, JSON.parse(JSON.stringify(recordOf(match))));
        expect(replay(pad, record.value).ok).toBe(true);
      }
    },
  );

  test(`${game.title} itself takes no entry`, () => {
    for (const action of [{ dice: [6, 6, 6, 6, 6], throwsLeft: 0 }, { dice: [1] }, { points: 500 }, FINISH])
      expect(game.action.safeParse(action).success).toBe(false);
    expect(game.action.safeParse({ box: 'yatzy', points: 50 }).success).toBe(false);
  });

  test(`a ${pad.title} goes on without one who resigns, and ends with the last but one`, () => {
    const { match } = padFor(pad, { seats: 3 });
    expect([match.resign(0), match.actor]).toEqual([undefined, 1]);
    expect(pad.pad.awaitsEntry(match.view('public'))).toBe(true);
    expect([match.resign(2), match.outcome.places]).toEqual([undefined, [2, 1, 2]]);
  });
});

test('Yatzy points that no dice give are refused with those that the box takes', () => {
  const { match, enter } = padFor(yatzyPad, { seats: 1 });
  expect(match.play({ box: 'threes', points: 10 })).toBe('Threes takes 0, 3, 6, 9, 12 or 15, not 10.');
  expect(match.play({ box: 'chance', points: 0 })).toBe('Chance takes 5 to 30, not 0.');
  expect(match.play({ box: 'full-house', points: 10 })).toMatch(/^Full house takes 0, 7, 8, 9, 11,/);
  expect(match.play({ box: 'yahtzee', points: 50 })).toMatch(/not on the Yatzy sheet/);
  expect(match.play({ score: 'ones' })).toBe('Enter the dice first.');
  expect(match.play(FINISH)).toBe('The game is not over.');
  enter({ dice: [1, 2, 6, 6, 3], throwsLeft: 2 }, { keep: [6, 6] });
  expect(match.play({ dice: [1, 2, 3, 4, 6], throwsLeft: 1 })).toMatch(/^6 6 were kept/);
  expect(match.play({ dice: [1, 2, 3, 6, 6], throwsLeft: 2 })).toBe('This is throw 2 already.');
  enter({ box: 'sixes', points: 18 });
  expect(match.play({ box: 'sixes', points: 6 })).toMatch(/filled already/);
  const forced = padFor(yatzyPad, { set: ['order=forced'] });
  expect(forced.match.play({ box: 'twos', points: 4 })).toMatch(/Ones is next/);
});

test('a further Yahtzee is a joker by its dice, or by points that nothing else gives', () => {
  const { match, enter, view } = padFor(yatzyPad, { seats: 1, set: ['sheet=yahtzee'] });
  enter({ box: 'yahtzee', points: 50 });
  expect(match.play({ box: 'chance', points: 30 })).toMatch(/must go in Sixes/);
  expect(match.choices().map(({ action }) => action)).not.toContainEqual({ box: 'chance', points: 30 });
  enter({ box: 'sixes', points: 30 }, { box: 'chance', points: 25 });
  expect(view().sheets[0].yahtzeeBonus).toBe(100);
  enter({ dice: [6, 6, 6, 6, 6], throwsLeft: 0 }, { score: 'large-straight' });
  expect(view().sheets[0]).toMatchObject({ yahtzeeBonus: 200, total: 345 });
});

test("Farkle's points keep to the steps, the opening, the minimum and what was entered", () => {
  const set = ['opening=500', 'minimum=300', 'six-of-a-kind=win'];
  const { match, enter, view } = padFor(farklePad, { seats: 1, set });
  expect(match.play({ points: 525 })).toMatch(/steps of 50/);
  expect(match.play({ points: 450 })).toBe('A turn must reach 500 to open, and this one has 450.');
  expect(match.play({ points: 50_050 })).toMatch(/up to 50,000/);
  enter({ points: 500 });
  expect(match.play({ points: 250 })).toMatch(/must reach 300 to be banked/);
  enter({ dice: [4, 4, 4, 2, 3, 6] }, { keep: [4, 4, 4], then: 'roll' });
  expect(match.play({ dice: [1, 1] })).toBe('This throw has 3 dice, not 2.');
  expect(match.play({ points: 400 })).toMatch(/has 400 already/);
  enter({ points: 450 }, { dice: [3, 3, 3, 3, 3, 3] });
  expect(view()).toMatchObject({ scores: [950], ending: 'six-of-a-kind' });
  expect(match.play({ points: 500 })).toMatch(/^The game is decided/);
});
