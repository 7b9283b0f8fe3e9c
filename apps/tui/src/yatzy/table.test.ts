import { scenesOf } from '@parlor/boards/yatzy';
import { YATZY_SHEET } from '@parlor/core/yatzy';
import { describe, expect, test } from 'vitest';
import { openTable } from '../testing/index.tsx';

const dice = (faces: string) => [...faces].map(Number);
const RESULT = /Over in turn 15/;

async function solitaire(set = []) {
  const app = await openTable('yatzy', { players: ['you'], set, seed: 3 });
  await app.until('keep dice');
  return app;
}

describe('a whole game by keys at 80×24', () => {
  test.each([
    ['against a bot', ['you', 'greedy'], []],
    ['with two people', ['you', 'you'], []],
    ['alone, in forced order', ['you'], ['order=forced', 'bonus-at=42']],
  ])(
    '%s',
    async (_, players, set) => {
      const app = await openTable('yatzy', { players, set });
      while (!RESULT.test(await app.until(/keep dice|Over in/))) await app.press('down', 'enter');
      await app.press('b');
      const screen = app.text().split('\n');
      const left = screen.find((row) => row.includes('Total')).indexOf('Total');
      const sheet = screen.map((row) => row.slice(left));
      const numbers = (row) =>
        (row.replace(/Bonus at \d+/, '').match(/\d+|—/g) ?? []).map((cell) => Number(cell) || 0);
      const rows = sheet.slice(
        sheet.findIndex((row) => row.includes('Ones')),
        sheet.findIndex((row) => row.includes('Total')) + 1,
      );
      const [totals, ...entries] = rows
        .filter((row) => !/Sum|─/.test(row))
        .map(numbers)
        .reverse();
      expect(entries.map((entry) => entry.length)).toEqual(
        [...YATZY_SHEET.boxes, 'bonus'].map(() => players.length),
      );
      expect(players.map((__, seat) => entries.reduce((total, entry) => total + entry[seat], 0))).toEqual(
        totals,
      );
    },
    60_000,
  );
});

describe('making a move', () => {
  test('dice are kept by digit or by cursor, and stay kept after the throw', async () => {
    const app = await solitaire();
    await app.press('1', 'right', ' ');
    expect(app.text()).toMatch(/\[1\] kept +\[2\] kept/);
    const [, kept] = /Enter keeps (\d \d), throws 3 dice/.exec(app.text());
    await app.press('enter');
    expect(await app.until('throw 2 of 3')).toContain(`keeps ${kept}, throws`);
    await app.press('enter');
    expect(app.text()).toMatch(/throw 2 of 3[^]*a throws 3 dice/);
    expect(app.text().match(/\] kept/g)).toHaveLength(2);
    await app.press('n');
    expect(app.text()).toContain('Enter throws all five');
  });

  test('the sheet offers each open box, and the arrows pass over filled ones', async () => {
    const app = await solitaire();
    expect(app.text().match(/ \+\d+/g)).toHaveLength(15);
    await app.press('down');
    const [, box] = /▸ (\w+(?: \w+)*)/.exec(app.text());
    await app.press('enter');
    await app.until('turn 2 of 15');
    for (let step = 0; step < 15; step++) {
      await app.press('down');
      expect(app.text()).not.toContain(`▸ ${box} `);
    }
  });

  test('with all five kept Enter fills a box, in forced order the next', async () => {
    const app = await solitaire(['order=forced']);
    await app.press('12345');
    expect(app.text()).toMatch(/Enter (takes \d+ in|strikes out) Ones/);
    expect(app.text().match(/ \+\d+/g)).toHaveLength(1);
  });

  test('with 2 2 2 3 5 the table marks no die, and Enter does nothing', async () => {
    const app = await openTable('yatzy', { players: ['you'], seed: 483 });
    const screen = await app.until('throws 2 2 2 3 5');
    expect(screen).not.toMatch(/kept|keep\?|▸|Enter/);
    await app.press('enter', 'enter', 'enter');
    expect(app.text()).toBe(screen);
  });
});

test('a joker says where it must go, and its bonus is entered', async () => {
  // This seed throws five fives in turn 1, and five sixes in turn 3.
  const app = await openTable('yatzy', { players: ['you'], set: ['sheet=yahtzee'], seed: 109032 });
  expect(await app.until('keep dice')).toMatch(/Yahtzee.*turn 1 of 13/);
  await app.press('down', 'enter');
  await app.until('turn 2 of 13');
  await app.press('down', 'enter');
  const screen = await app.until('Joker! Yahtzee bonus +100');
  expect(screen).toContain('It must go in Sixes');
  expect(screen.match(/(Sixes|bonus) {2,}\+\d+/g)).toHaveLength(2);
  await app.press('down', 'enter');
  expect(await app.until('turn 4 of 13')).toMatch(/Yahtzee bonus {2,}100/);
});

test('six players fit at 80×24', async () => {
  const app = await openTable('yatzy', { players: ['you', 'you', 'you', 'you', 'you', 'you'] });
  const screen = await app.until('keep dice');
  expect(screen).toMatch(/A +B +C +D +E +F/);
  expect(screen).toMatch(/Total( +0){6}/);
  expect(screen).toMatch(/Bonus .* 0\/63 on par/);
});

test("a bot's step shows what it keeps, then the dice in the air, then how they fell", () => {
  const before = { mover: 0, turn: 1, throwsLeft: 2, dice: dice('13446'), kept: [] };
  const view = { ...before, throwsLeft: 1, dice: dice('44456'), kept: [4, 4] };
  const showing = { seat: 0, before, events: [{ type: 'throw' }] };
  const scenes = scenesOf({ view, showing }, 1, false);
  expect(scenes[0]).toMatchObject({
    dice: before.dice,
    kept: [false, false, true, true, false],
    throwPending: true,
  });
  expect(scenes.find(({ tumbling }) => tumbling).dice.slice(2, 4)).toEqual([4, 4]);
  expect(scenes.at(-1)).toMatchObject({ dice: view.dice, throwsLeft: 1 });
});
