import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPOSITORY } from '@parlor/platform/testing';
import { compileGame } from '../definition.ts';

const example = (name: string) => join(REPOSITORY, 'examples/games', name);
const fixture = (name: string) => join(REPOSITORY, 'packages/arena/src/game-files/fixtures', name);

/** The paths of sound game files. */
export const GAME_FILES = {
  pig: example('pig.js'),
  liarsDice: example('liars-dice.js'),
  morris: fixture('morris.js'),
  goofspiel: fixture('goofspiel.js'),
  noThanks: fixture('no-thanks.mjs'),
};

export const codeIn = (path: string) => ({ path, text: readFileSync(path, 'utf8') });

export const gameIn = (path: string) => compileGame(codeIn(path));

const COUNTING = {
  name: "'count'",
  seats: '[2, 2]',
  setup: '() => ({ total: 0, seat: 0 })',
  actor: '(state) => (state.total >= 6 ? undefined : state.seat)',
  choices: '() => [1, 2]',
  apply: '(state, step) => ({ total: state.total + step, seat: 1 - state.seat })',
  scores: '(state) => [state.seat, 1 - state.seat]',
};

/** A small game with some members changed, a member a line: `apply` is on line 7, and new ones start on line 9. */
export function countingGame(changes: Record<string, string | undefined> = {}, after = '') {
  const members = Object.entries({ ...COUNTING, ...changes }).map(([key, text]) =>
    text ? `${key}: ${text},` : '',
  );
  return { path: 'my games/count.js', text: `export default {\n${members.join('\n')}\n};\n${after}` };
}
