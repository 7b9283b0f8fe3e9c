import { lineUp } from '@parlor/arena';
import { GAMES } from '@parlor/arena/testing';
import { plainestValue } from '@parlor/boards/mia';
import { range } from '@parlor/core';
import { announce, VALUES } from '@parlor/core/mia';
import { createElement } from 'react';
import { expect, test } from 'vitest';
import { TablePage } from '../table/table-page.tsx';
import { openApp, openTable } from '../testing/index.tsx';

const RESULT = /rematch/;
const ASKED = /Enter (roll|announce|uncover)| c check|l look|rematch/;
/** Every way in which the table draws a roll that the host has not shown. */
const OWN_ROLL = /your roll|The truth|A bluff|Less than|have it/;
/** A pip stands alone; those of the points stand in a run, before a figure. */
const pipsIn = (screen: string) => screen.split('\n').slice(1, 11).join('').split('●').length - 1;

function expectNoRoll(screen: string) {
  expect(screen).not.toMatch(OWN_ROLL);
  if (!screen.includes('shown')) expect(pipsIn(screen)).toBe(0);
}

function expectOwnRoll(screen: string) {
  const [, roll] = /your roll: (\d\d|Mia)/.exec(screen);
  expect(pipsIn(screen)).toBe(roll === 'Mia' ? 3 : Number(roll[0]) + Number(roll[1]));
}

/** Two people, and the first of them has announced 54 blind. */
async function afterBlind54(options = {}) {
  const app = await openTable('mia', { players: ['you', 'you'], ...options });
  await app.press('d');
  await app.until('l look');
  await app.press('b', '4', '5', 'enter');
  await app.until('announces 54 blind');
  return app;
}

test.each([
  ['against a bot', ['you', 'sceptic'], 0],
  ['against a bot that looks and never checks', ['you', 'honest'], 0],
  ['with two people', ['you', 'you'], 1],
  ['with two people and a bot', ['you', 'you', 'bluffer'], 1],
])('a whole game %s shows a roll only to one who looked', async (_, players, coversPerLook) => {
  const app = await openTable('mia', { players, set: ['points=6'], seed: 5 });
  let [looks, covers] = [0, 0];
  for (let screen = await app.until(ASKED); !RESULT.test(screen); screen = await app.until(ASKED)) {
    if (screen.includes('Enter announce')) expectOwnRoll(screen);
    else expectNoRoll(screen);
    if (screen.includes('l look')) {
      expect(pipsIn(screen)).toBe(0);
      looks++;
    }
    if (screen.includes('Enter uncover')) covers++;
    const answer = /announce (3|4|5|61)\d? or higher/.test(screen) ? 'd' : 'c';
    await app.press(screen.includes('l look') ? 'l' : screen.includes(' c check') ? answer : 'enter');
  }
  expect(app.text()).toContain(' wins');
  expect(looks).toBeGreaterThan(3);
  expect(covers).toBe(looks * coversPerLook);
});

test("a bot's roll is on no frame while it rolls, looks and announces", async () => {
  const app = await openTable('mia', { players: ['honest', 'honest'], preferences: { pace: 'fast' } });
  for (const deed of [/honest\S* rolls/, /honest\S* looks +│/, /announces \d\d after a look/]) {
    const screen = await app.until(deed);
    expectNoRoll(screen);
    expect(screen).not.toMatch(/shown|had/);
  }
});

test("a person's roll is gone as soon as he has announced", async () => {
  const app = await openTable('mia', { players: ['you', 'you'], preferences: { pace: 'fast' } });
  for (const asked of ['Enter roll', 'l look', 'Enter uncover']) {
    expectNoRoll(await app.until(asked));
    await app.press(asked === 'l look' ? 'l' : 'enter');
  }
  expectOwnRoll(await app.until('Enter announce'));
  await app.press('6', '6', 'enter');
  expectNoRoll(await app.until('announces 66 after a look'));
  expectNoRoll(await app.until('c check'));
  await app.press('c');
  expect(await app.until('shown: ')).toContain('loses a point');
});

test('going blind needs no cover, and the ladder says who said what', async () => {
  const screen = (await afterBlind54()).text();
  expect(screen).toMatch(/54 +56% +[AB] +blind/);
  expect(screen).toContain('You must then announce 61 or higher');
  expectNoRoll(screen);
});

test('a move says what it would do before it is made', async () => {
  const app = await afterBlind54();
  await app.press('enter', 'enter', 'right');
  expect(app.text()).toContain('44% of rolls are below 54');
  await app.press('d');
  await app.until('l look');
  await app.press('b', 'enter', 'up');
  expect(app.text()).toMatch(/Announce 61[^]*it holds 50% of the time/);
  await app.press('up', 'up');
  expect(app.text()).toContain('Announce 63');
  await app.press('m');
  expect(app.text()).toContain('Mia is shown at once');
  await app.press('3', 'enter', 'escape', 'escape');
  expect(app.text()).toContain('Look');
});

test('a too-low announcement is made only after a warning', async () => {
  const app = await afterBlind54();
  await app.press('d');
  await app.until('l look');
  await app.press('b', 'down', 'down', 'enter');
  expect(app.text()).toContain('54 does not beat 54.');
  await app.press('enter');
  expect(app.text()).toContain('Announce 61');
  await app.press('3', '1', 'enter', 'y');
  const screen = await app.until(/Too low: .* loses a point/);
  expect(screen).toContain('round 2');
  expect(pipsIn(screen)).toBe(0);
});

test.each([
  [80, 24],
  [120, 40],
])('twelve players and all 21 values fit %i×%i', async (width, height) => {
  const players = ['you', ...Array(11).fill('honest')];
  const app = await openTable('mia', { players, set: ['rounds=20'], width, height });
  const screen = await app.until(ASKED);
  for (const letter of 'ABCDEFGHIJKL') expect(screen).toMatch(new RegExp(` ${letter}  \\S+ +-?\\d`));
  expect(screen.match(/^ [ ·▸]\d\d /gm)).toHaveLength(21);
  expect(screen).toContain('of 20');
});

test('long and wide names leave the moves and the scores whole', async () => {
  const names = ['Maximiliane von Hohenzollern-Sigmaringen', '山田太郎と愉快な仲間たちの会'];
  const players = lineUp(
    GAMES.mia,
    names.map((name) => ({ player: 'you', name })),
    { people: true },
  );
  const plan = { game: GAMES.mia, settings: GAMES.mia.settings.defaults, maxTurns: null, players };
  const app = await openApp(createElement(TablePage, { plan, seed: 1 }));
  await app.press('d');
  await app.until('l look');
  await app.press('b', '6', '6', 'enter');
  const screen = await app.until('c check');
  expect(screen).toMatch(/… announces 66 blind[^]*Roll +Check[^]*… loses a point; else you do\./);
  expect(screen.match(/… +●{6} 6/g)).toHaveLength(2);
});

test.each([2, 3, 6, 12])(
  'with %i players the coach finds no mistake in any value that Enter would announce',
  (seats) => {
    const { coach } = GAMES.mia;
    const order = range(seats);
    for (const standing of [null, ...VALUES.slice(0, -1)]) {
      const announcements = standing ? [{ seat: 0, value: standing, looked: true }] : [];
      const seat = announcements.length;
      for (const roll of VALUES) {
        const view = {
          round: 1,
          order,
          actor: seat,
          phase: 'announce',
          announcements,
          standing,
          roll,
          points: order.map(() => 6),
          out: [],
        };
        const action = announce(plainestValue(view));
        const { options } = coach.advise(
          { terms: { settings: GAMES.mia.settings.defaults }, seat, view },
          undefined,
          action,
        );
        const { value } = options.find((option) => option.action.announce === action.announce);
        expect(options[0].value - value, `${roll} over ${standing}`).toBeLessThan(coach.scale.blunder / 3);
      }
    }
  },
);
