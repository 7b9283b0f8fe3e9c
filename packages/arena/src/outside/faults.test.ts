import { join } from 'node:path';
import { MEGABYTE } from '@parlor/platform';
import { scratchFolder, testWithProgram } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { replayFile } from '../record-file.ts';
import { checkStart, FaultList } from './index.ts';
import { AMPLE_MS, playWith, testBot } from './testing/index.ts';

const SHORT_MS = 300;

test.each([
  ['crash', /^It ended with exit code 1 before it answered: RangeError: out of ideas$/],
  ['hang', /time limit of 300 ms.*hangs/, SHORT_MS],
  ['late', /time limit of 300 ms.*too slow/, SHORT_MS],
  ['flood-blanks', /time limit of 300 ms/, SHORT_MS],
  ['unended', /has no newline after it/, 3000],
  ['rubbish', /^It printed "thinking \[2J", which is not JSON/],
  ['flood-line', /more than 1 MB/],
  ['flood-lines', /It printed "y"/],
  ['flood-log', /exit code 3 before it answered: z{200}$/],
  ['wrong-id', /answered the id 10\d\d, not \d+/],
  ['no-choice', /no choice -1/],
  ['illegal', /^Illegal action: /],
  ['breed-and-crash', /exit code 1/],
  ['breed-and-hang', /time limit/, 3000],
])('%s forfeits the game and nothing else', async (slip, reason, timeMs = AMPLE_MS) => {
  const bot = testBot(slip);
  const logFolder = scratchFolder();
  const before = process.resourceUsage().maxRSS * 1024;
  const { results, faults, standings } = await playWith('farkle', [bot], ['guest', 'cautious', 'greedy'], {
    gamesEach: 1,
    timeMs,
    logFolder,
  });
  // The log's flood alone is 256 MB.
  expect(process.resourceUsage().maxRSS * 1024 - before).toBeLessThan(150 * MEGABYTE);
  expect(faults).toEqual([{ game: 1, player: 'guest', reason: expect.stringMatching(reason) }]);
  expect(standings.at(-1)).toMatchObject({ player: 'guest', faults: 1, losses: 1 });
  expect(results[0].places[results[0].players.indexOf('guest')]).toBe(3);
  expect(Math.max(...results[0].scores)).toBeGreaterThanOrEqual(5000);
  const file = join(logFolder, 'game-1.bots.json');
  const { record, exchanges } = await replayFile(file);
  const [first, last] = exchanges;
  expect(record.steps[last.step - 1]).toEqual({ seat: last.seat, fault: faults[0].reason });
  expect(first).toMatchObject({ fault: null, received: `{"id":${first.step},"choice":0}` });
  await bot.expectNoneLeft();
});

test('a bot is started again for its next game, and each fault names its game', async () => {
  const bot = testBot('crash');
  const { faults, games } = await playWith('farkle', [bot], ['guest', 'cautious'], {
    gamesEach: 9,
    maxTurns: 9,
  });
  expect([games, bot.pids().length]).toEqual([9, 9]);
  expect(faults.map(({ game }) => game)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
});

test.each(['long-reply', 'breed-and-play'])('%s is no fault, and leaves no process', async (slip) => {
  const bot = testBot(slip);
  expect((await playWith('farkle', [bot], ['guest', 'cautious'], { gamesEach: 1 })).faults).toEqual([]);
  await bot.expectNoneLeft();
});

testWithProgram('python3')('output that is not flushed is named as the cause', async () => {
  const code = 'import sys\nfor line in sys.stdin:\n  if "decide" in line: print("{}")';
  const bot = { name: 'guest', words: ['python3', '-E', '-c', code] };
  const { faults } = await playWith('mancala', [bot], ['guest', 'random'], { gamesEach: 1, timeMs: 1 });
  expect(faults[0].reason).toMatch(/10 s for start-up.*not flushed/);
});

test('start-up has an allowance of its own', async () => {
  // With the shell there is little start-up but the sleep. Its reply is judged, so it came in time.
  const bot = { name: 'guest', words: ['sh', '-c', 'sleep 1; echo {id}; cat >/dev/null'] };
  const { faults } = await playWith('mancala', [bot], ['guest', 'random'], { gamesEach: 1, timeMs: 1 });
  expect(faults[0].reason).toContain('It printed "{id}"');
});

test.each([
  [['no-such-program'], /^no-such-program: no such file or directory/],
  [
    ['sh', '-c', 'echo "SyntaxError: oops" >&2; echo Version 1 >&2; exit 4'],
    /exit code 4: SyntaxError: oops$/,
  ],
])('%j cannot start', async (words, cause) => {
  expect(await checkStart({ name: 'guest', words })).toMatch(cause);
});

test('a bot that fails only at the end of its input can start', async () => {
  expect(await checkStart({ name: 'guest', words: ['sh', '-c', 'read line || exit 1'] })).toBeUndefined();
});

test("a bot's last words are kept once for a reason, with no log asked for", async () => {
  let explained;
  const onProgress = (state) => (explained = state.explainedFaults);
  await playWith('farkle', [testBot('crash')], ['guest', 'cautious'], { gamesEach: 4, onProgress });
  expect(explained).toMatchObject([{ game: 1, player: 'guest', lastWords: { received: '' } }]);
  expect(explained[0].lastWords.stderr).toMatch(/RangeError: out of ideas\n +at .*bot\.mjs:\d+/);
});

test('three reasons of each player are explained', () => {
  const list = new FaultList();
  const lastWords = { sent: '', received: '', stderr: '' };
  for (const [game, [player, reason]] of ['ax', 'ax', 'ay', 'az', 'aw', 'bx'].entries())
    list.add({ game, player, reason }, lastWords);
  expect(list.explained.map(({ game }) => game)).toEqual([0, 2, 3, 5]);
});
