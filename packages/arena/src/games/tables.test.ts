import { houseRules, parseSettings } from '@parlor/core';
import { everySetting } from '@parlor/core/testing';
import { expect, test } from 'vitest';
import { ALL_GAMES } from '../testing/index.ts';

/** The only settings that a table's key may leave out, by the table's name. */
const LEFT_OUT = {
  // With the penalty, the table is the start of an estimate, which is called one.
  farkle: ['three-farkles'],
  // It has every position of a few stones, whatever the start.
  'mancala-endings': ['opening', 'stones'],
  // It solves a single round, which no setting changes.
  'mia-round': ['order', 'points', 'rounds'],
};

/** Every table that anything in the game asks for under these settings. */
function keysOf({ coach, bots, solver }, settings) {
  const solved = solver?.table(settings);
  return [
    ...(coach?.tables(settings) ?? []),
    ...bots.flatMap((bot) => bot.tables?.(settings) ?? []),
    ...(solved?.ok ? [solved.value] : []),
  ].map(({ key }) => key);
}

/** Some sets of settings, and each with one value changed to any other that its declaration offers. */
function neighbours(game) {
  const changes = game.settings.fields.flatMap(({ key, offered, members = [] }) =>
    [...offered, ...members].map((value) => `${key}=${value}`),
  );
  return everySetting(game).flatMap((set) => changes.map((change) => [...set, change]));
}

test('two sets of rules that play differently never share a cached table', () => {
  const first = new Map();
  const shared = {};
  for (const game of ALL_GAMES) {
    for (const set of neighbours(game)) {
      const settings = parseSettings(game.settings, set);
      if (!settings.ok) continue;
      const rules = houseRules(game.settings.fields, Object.fromEntries(set.map((one) => one.split('='))));
      for (const key of keysOf(game, settings.value)) {
        if (!first.has(key)) first.set(key, rules);
        const other = first.get(key);
        const name = key.replace(/-v\d+(-\w+)?$/, '');
        const differing = Object.keys({ ...rules, ...other }).filter((own) => rules[own] !== other[own]);
        if (differing.length > 0) shared[name] = [...new Set([...(shared[name] ?? []), ...differing])].sort();
      }
    }
  }
  expect(first.size).toBeGreaterThan(1000);
  expect(shared).toEqual(LEFT_OUT);
});
