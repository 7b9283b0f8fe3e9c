import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPOSITORY, scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { parlor, parlorJson, refusal } from './testing/index.ts';

const RUN = ['--players', 'random,random', '--games', '2', '--seed', '1'];

test('--set overrides a file, which overrides the name of the game, without a warning', () => {
  const file = join(scratchFolder(), 'ours.json');
  writeFileSync(file, '{"target": 1000, "minimum": 350}');
  const { stdout, stderr } = parlor([
    'tournament',
    'zilch',
    ...RUN,
    '--set',
    'target=500',
    '--rules',
    file,
    '--json',
  ]);
  expect(JSON.parse(stdout)).toMatchObject({
    game: 'farkle',
    settings: { target: 500, minimum: 350, straight: 1500 },
  });
  expect(stderr).not.toContain('twice');
});

test('another name gives the games of its settings', () => {
  const results = (...game) => parlorJson(['tournament', ...game, ...RUN]).results;
  expect(results('Kalah')).toEqual(results('mancala', '--set', 'mode=kalah'));
  const advice = (...game) =>
    parlorJson(['advise', ...game, '33366', '--open', 'full-house', '--upper', '0', '--throws-left', '0']);
  expect(advice('kniffel')).toEqual(advice('yatzy', '--rules', 'kniffel'));
  expect(advice('kniffel').value).toBe(25);
});

test("a game of one's own keeps its name", () => {
  const home = scratchFolder();
  mkdirSync(join(home, 'games'));
  copyFileSync(join(REPOSITORY, 'examples', 'games', 'pig.js'), join(home, 'games', 'zilch.js'));
  expect(parlorJson(['tournament', 'zilch', ...RUN], { home }).game).toBe('pig');
});

test('a key that is set twice, or has no effect, gets one warning', () => {
  const warnings = (...set) => parlor(['odds', 'yatzy', ...set.flatMap((one) => ['--set', one])]).stderr;
  expect(warnings('order=free', 'Order=forced', 'order=free')).toMatch(
    /^parlor: .*"order" is set twice.*sweep.*\n$/,
  );
  expect(warnings('joker=none')).toBe(
    'parlor: The setting joker has no effect without --set sheet=yahtzee.\n',
  );
  expect(warnings('joker=none', 'sheet=yahtzee')).toBe('');
});

test('an unknown set is refused with those that there are', () => {
  expect(refusal(2, ['solve', 'farkle', '--rules', 'boxes'])).toContain('Did you mean "boxed"?');
  expect(refusal(1, ['solve', 'farkle', '--rules', 'boxes.json'])).toContain('Cannot read boxes.json');
});
