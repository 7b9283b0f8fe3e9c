import { GAME_FILES } from '@parlor/arena/game-files/testing';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { parlor, parlorJson, refusal } from '../testing/index.ts';

test.each([
  ['farkle', ['--rules', 'quick', '--set', 'combos=all'], 0.005],
  ['mancala', ['--rules', 'kalah', '--set', 'holes=3'], 2],
  [GAME_FILES.pig, ['--set', 'goal=20'], 0.005],
])('advise takes the puzzles of %s as they are printed, each under its own settings', (game, rules, gap) => {
  const home = scratchFolder();
  const puzzles = parlorJson(['puzzle', game, ...rules, '--count', '6', '--seed', '3'], { home });
  const answers = parlorJson(['advise', game, '--position', '-'], { home, input: JSON.stringify(puzzles) });
  expect(answers).toHaveLength(6);
  for (const [index, { exact, best, options }] of answers.entries()) {
    expect([exact, best]).toEqual([true, puzzles[index].best]);
    expect(options[0].value - options[1].value).toBeGreaterThanOrEqual(gap);
  }
});

test('a small game gives the puzzles that it has, and says so', () => {
  // With this seed, the first 200 of these short games have none.
  const flags = ['--set', 'goal=10', '--count', '1000', '--seed', '3', '--json'];
  const { status, stdout, stderr } = parlor(['puzzle', GAME_FILES.pig, ...flags]);
  expect(status).toBe(0);
  const found = JSON.parse(stdout).length;
  expect(found).toBeGreaterThan(15);
  expect(stderr).toContain(`Only ${found} different puzzles`);
});

test('what has no exact answer is refused with the reason', () => {
  expect(refusal(2, ['puzzle', 'risk'])).toContain('Risk has no puzzles');
  expect(refusal(2, ['puzzle', GAME_FILES.liarsDice, '--json'])).toContain('no secrets');
  expect(refusal(2, ['puzzle', 'mancala', '--rules', 'arcade'])).toContain('beyond the solver');
  expect(refusal(1, ['puzzle', 'yatzy'])).toContain('add --json');
  const input = JSON.stringify([{ position: {}, settings: { target: 1 } }]);
  expect(refusal(1, ['advise', 'farkle', '--position', '-'], { input })).toContain(
    'position 1: The setting target',
  );
});
