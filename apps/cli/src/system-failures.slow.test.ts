import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@parlor/platform/testing';
import { describe, expect, test } from 'vitest';
import { PARLOR, parlor, refusal } from './testing/index.ts';

const TOURNAMENT = 'tournament mancala --players greedy,random --seed 1 --workers 1';
const ONE_LINE = /^parlor: .+\n$/;
/** Files then take 1,024 bytes, and fail as on a disk that fills. So does the database. */
const SMALL_DISK = 'ulimit -f 2';

/** Runs a line in an empty folder, with `parlor` as a command. */
function shell(line: string) {
  const folder = scratchFolder();
  const script = `parlor() { "$NODE" "$PARLOR" "$@"; }; ${line}`;
  const env = { ...process.env, NODE: process.execPath, PARLOR, PARLOR_HOME: scratchFolder() };
  const { status, stdout, stderr } = spawnSync('sh', ['-c', script], { cwd: folder, env, encoding: 'utf8' });
  return { status, stdout, stderr: stderr.replace(/^parlor: This run is not stored.*\n/, ''), folder };
}

describe.skipIf(process.platform === 'win32')('when the system refuses', () => {
  test.each([
    `${SMALL_DISK}; parlor map show earth --json > out.json`,
    `${SMALL_DISK}; parlor --help > out.txt`,
    'ulimit -f 0; parlor --version > out.txt',
    `ulimit -f 0; parlor ${TOURNAMENT} --games 2 --json > out.json`,
  ])('%s says that the output is lost', (line) => {
    const said = 'parlor: Cannot write standard output: file too large.\n';
    expect(shell(line)).toMatchObject({ status: 1, stderr: said });
  });

  test('a run whose commentary is lost gives its results, and exits with 1', () => {
    const { status, stdout } = shell(`${SMALL_DISK}; parlor ${TOURNAMENT} --games 4 --watch --json 2> log`);
    expect([status, JSON.parse(stdout).games]).toEqual([1, 4]);
  });

  test.each(['--records .', ...['html', 'xlsx', 'csv', 'json'].map((kind) => `--report run.${kind}`)])(
    '%s on a disk that fills leaves no half file',
    (option) => {
      const { status, stderr, folder } = shell(`${SMALL_DISK}; parlor ${TOURNAMENT} --games 200 ${option}`);
      expect([status, stderr]).toEqual([1, expect.stringMatching(/^parlor: Cannot write .*too large\.\n/)]);
      expect(stderr).not.toMatch(/^\s+at /m);
      for (const name of readdirSync(folder))
        expect(JSON.parse(readFileSync(join(folder, name), 'utf8')).format).toBe('parlor-record');
    },
  );

  test('a new bot that the disk has no room for is not left half written', () => {
    const { status, stderr, folder } = shell(`${SMALL_DISK}; parlor bot new risk`);
    expect([status, stderr, readdirSync(folder)]).toEqual([1, expect.stringMatching(ONE_LINE), []]);
  });

  test('a table that the cache has no room for is used, and not kept', () => {
    const { status, stderr, folder } = shell(`${SMALL_DISK}; PARLOR_HOME=. parlor advise farkle 112346`);
    expect([status, stderr]).toEqual([0, expect.stringContaining('computed again next time')]);
    expect(readdirSync(join(folder, 'cache'))).toEqual([]);
  });

  test('many records need few open files', () => {
    const { status, stderr, folder } = shell(`ulimit -n 128; parlor ${TOURNAMENT} --games 600 --records .`);
    expect([status, stderr, readdirSync(folder).length]).toEqual([0, '', 600]);
  });

  test.each([32, 40, 48, 64])('with %i open files, a run on threads works or says why not', (files) => {
    const { status, stderr } = shell(`ulimit -n ${files}; parlor ${TOURNAMENT} --games 9000 --workers 8`);
    expect(stderr).toMatch(status === 0 ? /^$/ : /^(parlor: .+\n)+$/);
  });

  test.each([`${TOURNAMENT} --games 9000 --workers 2`, `${TOURNAMENT} --report run.csv`, 'bot new mia'])(
    'in a working folder that is gone, %s says so',
    (args) => {
      const { status, stderr } = shell(`mkdir gone; cd gone; rmdir ../gone; parlor ${args}`);
      expect([status, stderr]).toEqual([1, expect.stringMatching(ONE_LINE)]);
    },
  );
});

describe("when SQLite's binary cannot load", () => {
  const env = { NODE_OPTIONS: '--no-addons' };

  test('a tournament is played unsaved, with one line', () => {
    const args = `${TOURNAMENT} --games 2`.split(' ');
    expect(parlor(args, { env })).toEqual({
      ...parlor(args),
      stderr: expect.stringMatching(/^parlor: This run is not stored.* SQLite cannot be loaded.*\n$/),
    });
  });

  test.each(['leaderboard', 'users list', 'tournament --list', 'tournament --resume a'])(
    '%s says so',
    (args) => {
      expect(refusal(1, args.split(' '), { env })).toContain('SQLite cannot be loaded');
    },
  );
});
