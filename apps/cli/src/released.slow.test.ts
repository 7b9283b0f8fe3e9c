import { createHash } from 'node:crypto';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import released from './fixtures/0.1.0/runs.json';
import { parlorJson } from './testing/index.ts';

const RELEASED_SETTINGS = {
  risk: ['cards', 'wilds', 'fortify', 'move-in'],
  farkle: ['target', 'minimum', 'three-farkles', 'final-round', 'combos'],
  yatzy: ['order', 'bonus-at'],
  mia: ['points', 'rounds'],
  mancala: ['mode', 'stones', 'opening'],
};
const RELEASED_STANDING = 'player games wins draws losses faults share shareInterval elo eloInterval'.split(
  ' ',
);

/** A field without the keys that were added to it later. */
function asReleased(game, field, value) {
  const keys = { settings: RELEASED_SETTINGS[game], standings: RELEASED_STANDING }[field];
  const text = JSON.stringify(value, keys);
  // What was then Yatzy's `master` is now `average`. Only the run's id is new for that.
  return game === 'yatzy' ? text.replaceAll('"average"', '"master"') : text;
}

/** The fixture has this of each field that Parlor 0.1.0 printed, but for the conclusion's words. */
const digestsOf = (summary) =>
  Object.fromEntries(
    Object.entries(summary).map(([field, value]) => [
      field,
      createHash('sha256')
        .update(asReleased(summary.game, field, value))
        .digest('hex')
        .slice(0, 8),
    ]),
  );

test.each(Object.keys(released))('%s gives what it gave in 0.1.0', (command) => {
  expect(digestsOf(parlorJson(command.split(' ')))).toMatchObject(released[command]);
});

test('a run that 0.1.0 stored is read back whole, and its command can be typed again', () => {
  const home = scratchFolder();
  copyFileSync(new URL('fixtures/0.1.0/parlor.db', import.meta.url), join(home, 'parlor.db'));
  const [{ id }] = parlorJson(['tournament', '--list'], { home });
  const command = Object.keys(released).find((words) => words.includes('--sprt'));
  expect(digestsOf(parlorJson(['tournament', '--resume', id], { home }))).toMatchObject(released[command]);
  expect(parlorJson(command.split(' '), { home }).id).toBe(id);
});
