import { builtInMap } from '@parlor/core/risk';
import { expect, test } from 'vitest';
import { openRisk, playUntil, warlikeKeys } from './testing/table.ts';

/** The numbers in the phase panel's line that starts with the word. */
const armiesAt = (screen, word) => Number(new RegExp(`\\n +${word} [^\\n]*? [A-F](\\d+)`).exec(screen)[1]);
const nameAt = (screen, word) => new RegExp(`\\n +${word} ([^\\n]*?) [A-F]\\d+`).exec(screen)[1];

async function firstMove(options = {}) {
  const app = await openRisk({ width: 120, height: 40, ...options });
  await app.play('a');
  return app;
}

test('opening armies go down by ones, by fives or automatically', async () => {
  const app = await openRisk();
  expect(await app.play()).toContain('19 armies to place');
  expect(await app.play('enter')).toContain('18 armies to place');
  const screen = await app.play('5');
  expect(screen).toContain('13 armies to place');
  expect(armiesAt(screen, 'on')).toBe(7);
  expect(await app.play('a')).toMatch(/Turn 1[^]*▸.* 40 /);
});

test('placements can be taken back until they are confirmed', async () => {
  const app = await firstMove();
  const start = app.text();
  const income = Number(/(\d+) armies to place/.exec(start)[1]);
  expect(await app.play('5')).toMatch(/\[[AB]\d+\+5\]/);
  expect(await app.play('tab', 'a')).toContain('All placed.');
  expect(await app.play('backspace')).toContain(`${income - 5} armies to place`);
  expect(await app.play('backspace')).toContain(`${income} armies to place`);
  expect(app.text()).not.toMatch(/\d\+\d/);
  const attack = await app.play('a', 'enter');
  expect(attack).toContain('Player 1: Attack phase');
  expect(armiesAt(attack, 'from')).toBe(armiesAt(start, 'on') + income);
});

test('digits spell one number of armies, until another pick comes between', async () => {
  const app = await firstMove({ board: builtInMap('rome') });
  expect(await app.play('1', '0')).toMatch(/\[[AB]\d+\+10\]/);
  expect(await app.play('backspace', '1', 'enter', '2')).toMatch(/\[[AB]\d+\+4\]/);
});

test('only legal territories can be picked, and the panel says why', async () => {
  const app = await firstMove();
  const enemy = /borders (.*?) [AB]\d/.exec(app.text())[1];
  const screen = await app.play('/', enemy.toUpperCase(), 'enter');
  expect(screen).toContain('is not yours');
  expect(app.keyBar()).not.toContain('Enter');
  expect(await app.play('enter', 'a', '5')).toBe(screen);
  expect(await app.play('tab')).not.toContain('is not yours');
});

test('arrows cross the map, and a search that is given up leaves the cursor alone', async () => {
  const app = await firstMove();
  expect(await app.play('/', 'alaska', 'enter', 'right')).toMatch(/\n Northwest Territory .*borders/);
  expect(await app.play('/', 'zzz')).toContain('No such territory.');
  expect(await app.play('escape', 'left')).toContain('Alaska (North America) borders');
});

test('odds show before a battle, and a blitz never goes under its floor', async () => {
  const app = await firstMove();
  const aimed = await app.play('a', 'enter', 'enter');
  expect(aimed).toMatch(/odds >?\d+%, about \d+ left/);
  const floor = armiesAt(aimed, 'from') - 1;
  const after = await app.play('k', String(floor), 'enter', 'l');
  const throws = after.match(/attacks .*: \d( \d)* against/g);
  expect(new Set(throws.map((line) => /: \d against/.test(line)))).toEqual(new Set([true]));
  expect(armiesAt(await app.play('escape'), 'from')).toBeGreaterThanOrEqual(floor);
});

test('a placement, three conquests and a fortification take under twenty keys', async () => {
  const app = await openRisk({ width: 120, height: 40 });
  await app.play('9', '9', '1');
  const keys = [
    'a',
    'enter',
    'enter',
    'b',
    'enter',
    'b',
    'enter',
    'b',
    'enter',
    'e',
    'enter',
    'enter',
    'enter',
  ];
  const conquered = nameAt(await app.play(...keys.slice(0, 4)), 'to');
  expect(nameAt(await app.play(keys[4]), 'from')).toBe(conquered);
  expect(await app.play(...keys.slice(5, -1), 'l')).toMatch(/(Player 1 takes [^]*){3}/);
  await app.play('escape');
  expect(app.keyBar()).toContain('send, and end move');
  expect(await app.play(keys.at(-1))).toContain('Turn 2');
});

test('an amount is stepped or typed, within what is legal', async () => {
  const app = await firstMove();
  const most = armiesAt(await app.play('a', 'enter', 'enter', 'b'), 'from') - 1;
  expect(await app.play('right')).toContain(`move in  ${most}  leaving 1`);
  expect(await app.play('left')).toContain(`move in  ${most - 1}  leaving 2`);
  expect(await app.play('0')).toContain('move in  1 ');
  expect(await app.play('999')).toMatch(/move in {2}\d+ {2}leaving [1-9]/);
  expect(await app.play('a')).toContain(`move in  ${most} `);
});

test('an exchange that is possible is said to be, and can be passed; with five cards it cannot', async () => {
  const app = await openRisk({ players: ['you', 'benevolent', 'benevolent'] });
  let conquered = false;
  // One conquest a move earns the cards without ending the game.
  const hoarding = (screen) => {
    if (screen.includes('Enter +1')) conquered = false;
    if (screen.includes('Enter move in')) conquered = true;
    if (screen.includes('Enter confirm')) return ['enter'];
    if (screen.includes('Enter +1')) return ['a'];
    return conquered && screen.includes('e end attack') ? ['e'] : warlikeKeys(screen);
  };
  expect(await playUntil(app, /or keep it/, hoarding)).toContain('x: set for 4, or keep it');
  expect(await app.play('x')).toContain('May exchange: +4');
  conquered = false;
  expect(await app.play('escape', 'a', 'enter')).toContain('Attack phase');
  expect(app.text()).toContain('next set 4');

  const forced = await playUntil(app, /Must exchange/, hoarding);
  expect(forced).toContain('Must exchange: +4');
  expect(app.keyBar()).not.toMatch(/keep the cards|\+1/);
  expect(await app.play('enter')).toMatch(/next set 6[^]*cards 4/);
});

test('the map shows the territory that a hint is on, for as long as the hint is open', async () => {
  const app = await firstMove();
  const selection = () =>
    app.stage
      .paint()
      .rows.flat()
      .findIndex(({ text }) => text === '[');
  await app.play('h');
  const [, name] = /The coach[^]*?place \d+ (?:\w+ )?on (.*?) {2}/.exec(await app.until('Enter play it'));
  const suggested = selection();
  await app.play('escape', '/', name, 'enter');
  expect(selection()).toBe(suggested);
  await app.play('tab');
  const own = selection();
  await app.play('h');
  await app.until('Enter play it');
  expect([selection(), own === suggested]).toEqual([suggested, false]);
  await app.play('escape');
  expect(selection()).toBe(own);
});

test("a hint numbers its route on the map, and Enter fights that route's battles", async () => {
  const app = await firstMove();
  await app.play('h');
  const hint = await app.until('s one step');
  const [, target] = /→ ([A-Z][\w ]*?)(?: →|;| {2})/.exec(hint.slice(hint.indexOf('The coach')));
  expect(hint).toMatch(/1:[A-D]\d/);
  await app.play('enter');
  await app.until(/h hint/);
  expect(await app.play('l')).toContain(target);
});

test('asking to defend outlasts an undo', async () => {
  const app = await firstMove();
  await app.play('d', 'a', 'enter', 'u');
  await app.until('Enter +1');
  expect(await app.play('?')).toContain('defend unasked');
});

test('a defender throws the most dice, unless he has asked to choose', async () => {
  const app = await openRisk({ players: ['you', 'aggressive'], board: builtInMap('world') });
  const peaceful = (screen) => (/e end (attack|move)/.test(screen) ? ['e'] : warlikeKeys(screen));
  expect(await playUntil(app, /Defend against|lost .* to aggressive/, peaceful)).not.toContain('Defend');
  await app.play('d');
  expect(await playUntil(app, /Defend against/, peaceful)).toMatch(/Defend against \d di/);
  expect(await app.play('1', 'l')).toMatch(/against\s+\d,/);
  await app.play('escape');
  await playUntil(app, /Defend against/, peaceful);
  await app.play('d');
  expect(await playUntil(app, /Defend against|rematch/, peaceful)).toContain('aggressive wins');
});
