import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { scratchFolder, SHARED_MAPS, testWithSharedMaps } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { PARLOR, parlor, parlorJson, refusal } from '../testing/index.ts';

const call = (words: string) => ['tournament', ...words.split(' ')];
const CLASSIC = call('risk --players aggressive,benevolent,random,cheater --games 4 --max-turns 30 --seed 7');

testWithSharedMaps("the classic report on other people's maps is the same with 1 and 2 workers", () => {
  const files = ['con-europe-9589fd.map', 'dom-canada-93df6f.map'].map((file) => join(SHARED_MAPS, file));
  const args = [...CLASSIC, '--maps', ['world', ...files].join()];
  const alone = parlor([...args, '--workers', '1']);
  expect(alone).toMatchObject({ status: 0, stderr: '' });
  expect(alone.stdout.split('\n').slice(0, 4)).toEqual([
    'M: world, con-europe-9589fd, dom-canada-93df6f',
    'P: aggressive, benevolent, random, cheater',
    'G: 4',
    'D: 30',
  ]);
  expect(alone.stdout).toMatch(/^dom-canada-93df6f( +\w+){4}\n\nStandings[^]*12 games.*seed 7\.\n$/m);
  expect(parlor([...args, '--workers', '2'])).toEqual(alone);
});

test('a few games give no ratings, and say why', () => {
  const { stdout } = parlor(CLASSIC);
  expect(stdout).toMatch(/^Ratings are left out: they need 10 whole blocks/m);
  expect(stdout).not.toMatch(/Elo|∞/);
});

test('the JSON is the same with 1 and 2 workers, and has a result a game', () => {
  const args = call('farkle --players greedy,random,GREEDY --seats 2 --games 101 --seed 3 --set target=2000');
  const summary = parlorJson([...args, '--workers', '1']);
  expect(summary).toMatchObject({ game: 'farkle', seed: 3, games: 303, settings: { target: 2000 } });
  expect(summary.players).toEqual(['greedy', 'random', 'greedy#2']);
  for (const { player, games, wins, draws, losses } of summary.standings) {
    expect([games, wins + draws + losses]).toEqual([202, 202]);
    expect(summary.results.filter(({ winner }) => winner === player)).toHaveLength(wins);
  }
  expect(parlorJson([...args, '--workers', '2'])).toEqual(summary);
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

test('--watch tells the games in order on standard error, and changes no result', () => {
  const args = call('risk --players aggressive,random --games 5 --max-turns 2 --seed 1 --workers 2');
  const { stdout, stderr } = parlor([...args, '--watch']);
  expect(stderr.match(/(?<=^== Game )\d+/gm).join('')).toBe('1122334455');
  expect(stderr).toMatch(/reinforce/i);
  expect(stdout).toBe(parlor(args).stdout);
  expect(stdout).toMatch(/^world( +Draw){5}$/m);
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
