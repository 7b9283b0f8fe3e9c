import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAME_FILES, gameIn } from '@parlor/arena/game-files/testing';
import { AMPLE_MS } from '@parlor/arena/outside/testing';
import { ALL_GAMES, GAME_NAMES } from '@parlor/arena/testing';
import { REPOSITORY, scratchFolder, testWithProgram } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { parlor, parlorJson } from '../../testing/index.ts';
import { STARTERS, starterText } from './index.ts';

/** Names that a careless reader of JSON would trip over. */
const ODD_MAP =
  '[Continents]\nAll=1\n[Territories]\nÅ "a",0,0,All,b\\ ]},棋\nb\\ ]},0,0,All,Å "a",棋\n棋,0,0,All,Å "a",b\\ ]}\n';

for (const [language, tester] of [
  ['typescript', test],
  ['java', testWithProgram('javac')],
  ['cpp', testWithProgram('c++')],
])
  for (const game of [...GAME_NAMES, GAME_FILES.liarsDice])
    tester(`the ${language} starter passes its check in ${game.replace(/.*\//, '')}`, () => {
      const cwd = scratchFolder();
      writeFileSync(join(cwd, 'odd.map'), ODD_MAP);
      expect(parlor(['bot', 'new', game, '--lang', language], { cwd }).status).toBe(0);
      const options = [
        '--games',
        '2',
        '--time-limit',
        String(AMPLE_MS),
        ...(game === 'risk' ? ['--map', 'odd.map'] : []),
      ];
      const { faults, decisions } = parlorJson(['bot', 'check', game, STARTERS[language].file, ...options], {
        cwd,
      });
      expect([faults, decisions > 0]).toEqual([[], true]);
    });

test("the TypeScript starters pass tsc's strict checks, with no types installed", () => {
  const cwd = scratchFolder();
  const files = [...ALL_GAMES, gameIn(GAME_FILES.pig)].map((game) => {
    writeFileSync(join(cwd, `${game.name}.ts`), starterText(game, 'typescript'));
    return `${game.name}.ts`;
  });
  const tsc = [
    join(REPOSITORY, 'node_modules/typescript/bin/tsc'),
    '--strict',
    '--noEmit',
    '--skipLibCheck',
    '--target',
    'es2020',
  ];
  expect(spawnSync(process.execPath, [...tsc, ...files], { cwd, encoding: 'utf8' })).toMatchObject({
    status: 0,
    stdout: '',
  });
});
