import { expect, test } from 'vitest';
import { parlor } from '../testing/index.ts';

test('the engine answers lines as people save them, goes on after one too long, and loads a table', () => {
  const lines = [
    '\ufeff{"do":"new","seed":1,"settings":{"target":500}}\r\n\r\n',
    `${' '.repeat(32 * 1024 * 1024)}{}\n`,
    `[${' '.repeat(200_000)}${Array(1000).fill('{"do":"clone","match":1}').join()}]\n`,
    '{"do":"playouts","match":1,"players":["master","random"],"count":200,"seed":1}',
  ];
  const { status, stdout, stderr } = parlor(['engine', 'farkle'], { input: lines.join('') });
  expect([status, stderr]).toEqual([0, '']);
  const answers = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(answers).toMatchObject([
    { match: 1 },
    { error: 'A line is longer than the limit of 32 MB.' },
    { length: 1000 },
    {},
  ]);
  expect(answers[3].shares[0]).toBeGreaterThan(0.6);
});
