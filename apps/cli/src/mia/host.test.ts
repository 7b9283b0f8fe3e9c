import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, onTestFinished, test } from 'vitest';
import { PARLOR, parlorJson, refusal } from '../testing/index.ts';

const HOST = ['host', 'mia', '--port', '0'];

test('--rounds ends on the final scores, the same for a seed', () => {
  const args = [...HOST, '--players', 'sceptic,Sceptic', '--rounds', '200', '--seed', '3'];
  const summary = parlorJson(args);
  expect(summary).toMatchObject({ game: 'mia', seed: 3, rounds: 200 });
  expect(summary.standings.map(({ player }) => player).sort()).toEqual(['sceptic', 'sceptic#2']);
  expect(summary.standings[0].points + summary.standings[1].points).toBe(200);
  expect(parlorJson(args)).toEqual(summary);
});

test('the port is printed and held, and Ctrl-C prints the scores', async () => {
  const env = { ...process.env, PARLOR_HOME: scratchFolder() };
  const host = spawn(process.execPath, [PARLOR, ...HOST, '--players', 'honest', '--json'], { env });
  onTestFinished(() => void host.kill());
  const [, port] = String(await once(host.stderr, 'data')).match(/Listening on 127.0.0.1:(\d+)/);
  expect(refusal(1, ['host', 'mia', '--port', port])).toContain(
    'address already in use. Choose another --port',
  );
  host.kill('SIGINT');
  const [output, [status]] = await Promise.all([text(host.stdout), once(host, 'exit')]);
  expect([status, JSON.parse(output).standings]).toMatchObject([130, [{ player: 'honest', builtIn: true }]]);
});

test.each([
  [['host', 'risk', '--port', '0'], 'There is no host for Risk'],
  [[...HOST, '--listen', 'my laptop'], 'Give an IPv4 address'],
  [[...HOST, '--players', 'skeptic'], 'Did you mean "sceptic"?'],
  [['host', 'mia', '--port', '65536'], 'from 0 to 65535'],
])('%j is a wrong call', (args, words) => {
  expect(refusal(2, args)).toContain(words);
});
