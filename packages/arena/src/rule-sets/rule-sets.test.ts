import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assignmentsOf, changedSettings, matchingRuleSet, parseSettings } from '@parlor/core';
import { REPOSITORY, scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { ALL_GAMES, GAMES } from '../testing/index.ts';
import {
  deleteRuleSet,
  findRuleSet,
  otherName,
  savedRuleSets,
  saveRuleSet,
  shippedRuleSets,
} from './index.ts';

const { farkle } = GAMES;

function fromFile(content, game = farkle) {
  const file = join(scratchFolder(), 'ours.json');
  writeFileSync(file, content);
  return findRuleSet(game, file, 'nowhere');
}

test.each(ALL_GAMES)('the sets of $name can be played, differ, and are in the manual', (game) => {
  const manual = readFileSync(join(REPOSITORY, 'docs', 'house-rules.md'), 'utf8');
  const sets = shippedRuleSets(game.name);
  for (const set of sets.slice(1)) {
    const assignments = assignmentsOf(set.settings);
    const { value } = parseSettings(game.settings, assignments);
    expect(changedSettings(game.settings, value).sort()).toEqual(assignments.toSorted());
    expect(matchingRuleSet(game.settings.fields, sets, set.settings)).toBe(set);
    expect(manual).toContain(`| \`${set.name}\` | \`${assignments.join(' ')}\` |`);
  }
});

test('settings match a set by how they play', () => {
  const nameOf = (game, spelled) =>
    matchingRuleSet(game.settings.fields, shippedRuleSets(game.name), spelled)?.name;
  expect(nameOf(GAMES.yatzy, { joker: 'none', order: 'free' })).toBe('standard');
  expect(nameOf(GAMES.yatzy, { joker: 'none', sheet: 'yahtzee' })).toBe('kniffel');
  expect(nameOf(farkle, { target: '2050' })).toBeUndefined();
});

test.each([
  ['Yahtzee', 'yatzy'],
  ['kniffel', 'yatzy'],
  ['KALAH', 'mancala'],
  ['zilch', 'farkle'],
  ['maexchen', 'mia'],
  ['Mäxchen', 'mia'],
  ['boxed', undefined],
])('%s is a name of %s', (typed, game) => {
  expect(otherName(typed)?.game).toBe(game);
});

test.each([
  '{"target": 10000, "combos": ["straight"], "final-round": true}',
  '\ufeff{\r\n"Target": "10,000",\r\n" COMBOS ": "Straight", "final-round": "ON"}\r\n',
  Buffer.from('\ufeff{"target": 1e4, "combos": "straight", "final-round": "on"}', 'utf16le'),
])('a file is read as people save it: %#', async (content) => {
  expect((await fromFile(content)).settings).toEqual({
    target: '10000',
    combos: 'straight',
    'final-round': 'on',
  });
});

test.each([
  ['target=10000', 'It is not JSON'],
  ['[10000]', 'one JSON object'],
  ['{"settings": {"target": 10000}}', 'The value of "settings" must be a number'],
  ['{"targte": 10000}', 'Did you mean "target"?'],
  ['{"target": 10001}', 'a multiple of 50'],
  ['{"target": 1000, "Target": 2000}', 'gives target twice'],
])('%s is refused, with the file named', async (content, reason) => {
  const { message } = await fromFile(content).catch((error) => error);
  expect(message).toContain('ours.json: ');
  expect(message).toContain(reason);
});

test('a saved set is listed, found in any letter case, replaced and deleted', async () => {
  const folder = scratchFolder();
  await saveRuleSet(farkle, 'Our way', { target: '3000', minimum: '0' }, folder);
  await saveRuleSet(farkle, 'OUR WAY', { target: '4000', minimum: '0' }, folder);
  expect(readdirSync(join(folder, 'farkle'))).toEqual(['Our way.json']);
  const set = { name: 'Our way', summary: 'A saved set of 1 setting', settings: { target: '4000' } };
  expect(await savedRuleSets(farkle, folder)).toEqual([set]);
  expect(await findRuleSet(farkle, 'our way', folder)).toEqual(set);
  await expect(findRuleSet(GAMES.mia, 'our way', folder)).rejects.toThrow('Choose standard or maexchen.');
  await deleteRuleSet(farkle, 'Our way', folder);
  expect(await savedRuleSets(farkle, folder)).toEqual([]);
});

test.each(['', '../up', 'a.json', 'x'.repeat(25), 'Boxed'])('a set cannot be called "%s"', async (name) => {
  const folder = scratchFolder();
  await expect(saveRuleSet(farkle, name, {}, folder)).rejects.toThrow(/Give a name|already a set/);
  expect(readdirSync(folder)).toEqual([]);
});

test('a saved file that is wrong is left out of the list, and explained when it is named', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'farkle'));
  writeFileSync(join(folder, 'farkle', 'odd.json'), '{"target": 7}');
  expect(await savedRuleSets(farkle, folder)).toEqual([]);
  await expect(findRuleSet(farkle, 'odd', folder)).rejects.toThrow('odd.json: The setting target cannot be');
});
