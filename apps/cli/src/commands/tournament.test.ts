import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { PARLOR, parlor, parlorJson, refusal } from '../testing/index.ts';

const call = (words: string) => ['tournament', ...words.split(' ')];
const CLASSIC = call('risk --players aggressive,benevolent,random,cheater --games 4 --max-turns 30 --seed 7');

test('a few games give no ratings, and say why', () => {
  const { stdout } = parlor(CLASSIC);
  expect(stdout).toMatch(/^Ratings are left out: they need 10 whole blocks/m);
  expect(stdout).not.toMatch(/Elo|∞/);
});

test('records sort in schedule order, and replay to the results', () => {
  const folder = join(scratchFolder(), 'new');
  const args = call('risk --players aggressive,random --maps world,oceania --games 5 --max-turns 10');
  const { results } = parlorJson([...args, '--records', folder]);
  const files = readdirSync(folder).sort();
  expect(files).toHaveLength(10);
  for (const index of [1, 9]) {
    const { players, winner, scores, map } = results[index];
    expect(files[index]).toContain(map);
    expect(parlorJson(['replay', join(folder, files[index])])).toMatchObject({ players, winner, scores });
  }
});

test("a record's events are JSON lines, from the first to the last, with the secrets", () => {
  const folder = scratchFolder();
  const { results } = parlorJson([
    ...call('mia --players honest,random --games 1 --seed 1'),
    '--records',
    folder,
  ]);
  const { stdout } = parlor(['replay', join(folder, 'game-1.json'), '--events']);
  const events = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(events.filter(({ type }) => type === events[0].type)).toHaveLength(results[0].turns);
  expect(events.at(-1).type).toBe('game-ended');
  expect(events.find(({ type }) => type === 'rolled')).toHaveProperty('roll', expect.any(String));
});

test('Ctrl-C prints the standings so far', async () => {
  const args = call('mancala --players greedy,random --games 100000000 --watch');
  const child = spawn(process.execPath, [PARLOR, ...args], { env: { PARLOR_HOME: scratchFolder() } });
  child.stderr.once('data', () => child.kill('SIGINT'));
  const [report, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  expect(status).toBe(130);
  expect(report).toMatch(/Standings[^]*stopped after [\d,]+ games of 100,000,000/);
});

test.each([
  ['risk', 'Name the players'],
  ['risk --players agressive,random', 'Did you mean "aggressive"?'],
  ['risk --players you,random', 'There is no bot "you".'],
  ['risk --players random,random --maps wrld', 'Did you mean "world"?'],
  ['risk --players random,random --games 0', 'Give a whole number from 1'],
  ['risk --players random,random --sprt 10,0', 'the lower first'],
  ['mia --players random,random --maps world', 'Mia is not played on a map'],
])('refuses %s', (words, reason) => {
  expect(refusal(2, call(words))).toContain(reason);
});

test('a map that is too small for the table stops the run before any game', () => {
  const folder = scratchFolder();
  const map = join(folder, 'pair.map');
  writeFileSync(map, '[Continents]\nLand=1\n[Territories]\nA,1,1,Land,B\nB,9,9,Land,A\n');
  expect(refusal(2, [...CLASSIC, '--maps', `world,${map}`, '--records', folder])).toContain('pair');
  expect(readdirSync(folder)).toEqual(['pair.map']);
});
