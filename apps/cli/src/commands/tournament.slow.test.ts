import { join } from 'node:path';
import { SHARED_MAPS, testWithSharedMaps } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { parlor, parlorJson } from '../testing/index.ts';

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

test('--watch tells the games in order on standard error, and changes no result', () => {
  const args = call('risk --players aggressive,random --games 5 --max-turns 2 --seed 1 --workers 2');
  const { stdout, stderr } = parlor([...args, '--watch']);
  expect(stderr.match(/(?<=^== Game )\d+/gm).join('')).toBe('1122334455');
  expect(stderr).toMatch(/reinforce/i);
  expect(stdout).toBe(parlor(args).stdout);
  expect(stdout).toMatch(/^world( +Draw){5}$/m);
});
