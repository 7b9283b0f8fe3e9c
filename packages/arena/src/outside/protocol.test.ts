import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { replay } from '@parlor/core';
import { gridMap, withOneWay } from '@parlor/core/risk/testing';
import { setupFor } from '@parlor/core/testing';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { replayFile } from '../record-file.ts';
import { GAME_NAMES, GAMES } from '../testing/index.ts';
import { askAgain, messageSchemas, parseBots } from './index.ts';
import { readReply, startLine } from './protocol.ts';
import { playWith, testBot } from './testing/index.ts';

const SEED = 987_654_321;

test.each(GAME_NAMES)('each line of %s fits its schema, and holds no seed', async (game) => {
  const bot = testBot();
  const maxTurns = GAMES[game].takesTurnLimit ? 6 : null;
  const { results, faults } = await playWith(game, [bot], ['guest', 'random'], { seed: SEED, maxTurns });
  expect(faults).toEqual([]);
  const schemas = messageSchemas(GAMES[game]);
  for (const messages of bot.heard()) {
    for (const message of messages) expect(schemas[message.type].parse(message)).toEqual(message);
    expect([messages[0].type, messages.at(-1).type, 'map' in messages[0]]).toEqual([
      'start',
      'end',
      game === 'risk',
    ]);
    for (const seed of [SEED, results[0].seed]) expect(JSON.stringify(messages)).not.toContain(String(seed));
  }
  // The two games share their seed, and the bot has another seat in each.
  expect(new Set(bot.heard().map(([start]) => start.seed)).size).toBe(2);
});

test('a Risk bot is told of one-way borders only where they are kept', () => {
  const board = withOneWay(gridMap(3, 3), 'A1>B1');
  const mapSent = (set) =>
    JSON.parse(startLine({ game: GAMES.risk, setup: setupFor(GAMES.risk, { board, set }) }, 0)).map;
  expect(mapSent([])).toEqual(gridMap(3, 3));
  expect(mapSent(['one-way=kept'])).toEqual(board);
});

test("a Risk bot sees its own cards, and nobody else's", async () => {
  const bot = testBot();
  await playWith('risk', [bot], ['guest', 'aggressive', 'random'], { gamesEach: 1, maxTurns: 8 });
  const [[{ seat }, ...messages]] = bot.heard();
  for (const { view } of messages.filter(({ type }) => type === 'decide'))
    expect(view.hands.map((hand) => hand !== null)).toEqual([0, 1, 2].map((other) => other === seat));
  const draws = messages.flatMap(({ events }) => events).filter(({ type }) => type === 'drew');
  expect(new Set(draws.map((draw) => draw.seat === seat))).toEqual(new Set([true, false]));
  for (const draw of draws) expect(draw.card !== null).toBe(draw.seat === seat);
});

test('a Mia bot sees a roll only when it has looked at its own, or the cup is lifted', async () => {
  const bot = testBot();
  await playWith('mia', [bot], ['guest', 'honest', 'bluffer'], { gamesEach: 1 });
  const [[{ seat }, ...messages]] = bot.heard();
  for (const { view } of messages.filter(({ type }) => type === 'decide'))
    expect(view.roll !== null).toBe(view.phase === 'announce');
  const events = messages.flatMap((message) => message.events);
  const looks = events.filter(({ type }) => type === 'looked');
  expect(new Set(looks.map((look) => look.seat === seat))).toEqual(new Set([true, false]));
  const withRoll = events.filter((event) => event.roll && event.type !== 'shown');
  expect(withRoll).toEqual(looks.filter((look) => look.seat === seat));
});

test('no process meets a seed twice, so remembered rolls never come again', async () => {
  const bot = testBot();
  const logFolder = scratchFolder();
  const { results } = await playWith('mia', [bot], ['guest', 'honest'], { gamesEach: 11, logFolder });
  const matchSeeds = new Map();
  const gamesOf = bot.heard().map((messages) => messages.filter(({ type }) => type === 'start'));
  for (const [index, file] of readdirSync(logFolder).entries()) {
    const { record } = await replayFile(join(logFolder, file));
    expect([record.seed, record.seats.map(({ name }) => name)]).toEqual([
      results[index].seed,
      results[index].players,
    ]);
    const match = replay(GAMES[record.game], record).value;
    matchSeeds.set(JSON.parse(startLine(match, results[index].players.indexOf('guest'))).seed, record.seed);
  }
  expect([matchSeeds.size, new Set(matchSeeds.values()).size]).toEqual([11, 6]);
  expect(Math.max(...gamesOf.map((starts) => starts.length))).toBe(2);
  for (const starts of gamesOf)
    expect(new Set(starts.map(({ seed }) => matchSeeds.get(seed))).size).toBe(starts.length);
});

test('with a seed for each game, one process plays every rotation', async () => {
  const bot = testBot();
  await playWith('mia', [bot], ['guest', 'honest', 'bluffer'], { gamesEach: 3, independent: true });
  expect(bot.heard().map((messages) => messages.filter(({ type }) => type === 'start').length)).toEqual([3]);
  await bot.expectNoneLeft();
});

test('a recorded decision is put again, with all events so far or with its history', async () => {
  const logFolder = scratchFolder();
  await playWith('yatzy', [testBot()], ['guest', 'greedy'], { gamesEach: 1, logFolder });
  const file = join(logFolder, 'game-1.bots.json');
  const { record, exchanges } = await replayFile(file);
  const { step, sent, timeMs } = exchanges[2];
  const faithful = await askAgain(GAMES[record.game], record, step, testBot(), { history: true, timeMs });
  expect(faithful.exchange.sent).toBe(sent);
  expect(faithful.reply.action).toEqual(record.steps[step - 1].action);
  const { exchange } = await askAgain(GAMES[record.game], record, step, testBot());
  expect(JSON.parse(exchange.sent).events).toEqual(
    exchanges.slice(0, 3).flatMap((one) => JSON.parse(one.sent).events),
  );
});

const place = (armies) => ({ type: 'place', territory: 'Peru', armies });
const reply = (line) =>
  readReply(GAMES.risk, { id: 7, choices: [{ action: place(9), range: [1, 9] }] }, line);

test.each([
  ['{"id":7,"choice":0}', 9],
  ['{"id":7,"choice":0,"amount":null,"note":"hi"}', 9],
  ['{"id":7,"choice":0,"amount":4}', 4],
  [`{"id":7,"action":${JSON.stringify(place(2))}}`, 2],
])('%s places %i', (line, armies) => expect(reply(line).value.action).toEqual(place(armies)));

test.each([
  ['{"id":7,"choice":0,"amount":10}', 'outside the range 1 to 9'],
  ['{"id":7,"choice":1}', 'no choice 1'],
  ['{"id":7,"choice":0.5}', 'choice: '],
  ['{"id":7}', 'neither'],
  ['{"id":7,"action":{"type":"place"}}', 'action.territory'],
  ['null', 'no reply'],
])('%s is refused', (line, words) => expect(reply(line).reason).toContain(words));

test('a command is split without a shell', async () => {
  expect(await parseBots([String.raw` a ="C:\My Bots\a.exe" --depth=3 '$HOME x' *`])).toEqual([
    { name: 'a', words: [String.raw`C:\My Bots\a.exe`, '--depth=3', '$HOME x', '*'] },
  ]);
});

test.each([[['bot.py']], [['a=']], [['=x']], [['a,b=x']], [['You=x']], [['Random=x']], [['a=x', 'A=y']]])(
  '--bot %j is refused',
  (assignments) =>
    expect(parseBots(assignments, GAMES.mia)).rejects.toThrow(/NAME=COMMAND|empty|cannot be called|is taken/),
);

test('a reply whose action is null is told what an action is', () => {
  expect(readReply(GAMES.mia, { id: 7, choices: [] }, '{"id":7,"action":null}').reason).toMatch(
    /^Illegal action: An action is/,
  );
});

test('a bot from before standing orders may keep its own notes under their name', () => {
  expect(reply('{"id":7,"choice":0,"order":"by merit"}').value.action).toEqual(place(9));
  const line = '{"id":7,"choice":0,"askToDefend":"what?"}';
  expect(readReply(GAMES.mia, { id: 7, choices: [{ action: { roll: true } }] }, line).ok).toBe(true);
});
