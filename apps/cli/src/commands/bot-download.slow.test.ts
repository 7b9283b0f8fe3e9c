import { readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { AMPLE_MS } from '@parlor/arena/outside/testing';
import { scratchFolder, testWithPrograms } from '@parlor/platform/testing';
import { writeFiles, zipOf } from '@parlor/platform/testing/files';
import {
  C_MAIN,
  canvasFiles,
  java,
  javascript,
  madeUpClass,
  moodleFiles,
} from '@parlor/tournament/class/testing';
import { expect, test } from 'vitest';
import { parlor, parlorJson, refusal } from '../testing/index.ts';

const AMPLE = ['--time-limit', String(AMPLE_MS)];
const testWithCompilers = testWithPrograms('python3', 'gcc', 'g++', 'javac');

const cellsOf = (line) =>
  Array.from(line.matchAll(/(?:^|,)("(?:[^"]|"")*"|[^,]*)/g), ([, cell]) => cell.replace(/^"|"$/g, ''));

function gradebookIn(cwd) {
  const [headings, ...rows] = readFileSync(join(cwd, 'bot-reports', 'gradebook.csv'), 'utf8')
    .trim()
    .split('\n')
    .map(cellsOf);
  return rows.map((row) => Object.fromEntries(headings.map((heading, column) => [heading, row[column]])));
}

const stateOf = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => [name, statSync(join(folder, name)).mtimeMs]);

for (const [site, source, layOut] of [
  [
    'Canvas',
    'submissions.zip',
    async (students) => ({ 'submissions.zip': await zipOf(canvasFiles(students)) }),
  ],
  [
    'Moodle',
    'download',
    (students) =>
      Object.fromEntries(
        Object.entries(moodleFiles(students)).map(([name, file]) => [`download/${name}`, file]),
      ),
  ],
]) {
  testWithCompilers(
    `each of 30 students in a download from ${site} is ranked, or has the reason`,
    async () => {
      const students = await madeUpClass();
      const cwd = writeFiles(scratchFolder(), await layOut(students));
      const args = `tournament mancala --bots ${source} --gauntlet random --games 2 --seed 1 --time-limit 3000 --decisions 0`;
      const { standings, leftOut } = parlorJson(args.split(' '), { cwd });
      expect([standings.length, leftOut.length], JSON.stringify(leftOut)).toEqual([23, 7]);
      const rows = gradebookIn(cwd);
      expect(rows).toHaveLength(30);
      for (const { id, expected, late } of students) {
        expect(rows.find((row) => row.id === id)).toMatchObject({
          late: late && site === 'Canvas' ? 'late' : '',
          ...(expected instanceof RegExp
            ? { rank: '', reason: expect.stringMatching(expected) }
            : { rank: expect.stringMatching(/^\d+$/), games: '2', program: expected }),
        });
      }
      expect(rows.filter((row) => row['identical to']).map(({ name }) => /twin/i.test(name))).toEqual([
        true,
        true,
      ]);
      for (const { name } of rows)
        expect(readFileSync(join(cwd, 'bot-reports', `${name}.txt`), 'utf8')).not.toBe('');
    },
  );
}

const CRASH =
  "process.stdin.on('data', (text) => { if (String(text).includes('greedy')) throw new Error('Bob Hushed'); });";

const smallClass = () =>
  writeFiles(scratchFolder(), {
    'class/Ada Hushed.cjs': `require('node:fs').writeFileSync('Hushed.log', '');${javascript('id')}`,
    'class/Ada Hushed twin.cjs': `require('node:fs').writeFileSync('Hushed.log', '');${javascript('id')}`,
    'class/Bob Hushed/bot.ts': `${CRASH}\nconst step: number = 2;\n${javascript('step')}`,
    'class/Cy Hushed.cjs': 'console.log("I am Cy Hushed")',
    'class/Dee Hushed/Hushed.rar': '',
    'class/Eve Hushed.pdf': '',
  });

test('an anonymous run shows no name, and its gradebook has the key', () => {
  const cwd = smallClass();
  const args =
    'tournament mancala --bots class --decisions 0 --anonymous --players greedy --games 2 --watch --report r.html --report r.json --report r.csv';
  const played = parlor([...args.split(' '), ...AMPLE], { cwd });
  const checked = parlor(['bot', 'check', 'mancala', '--bots', 'class', '--anonymous', ...AMPLE], { cwd });
  expect([played.status, checked.status], played.stderr).toEqual([0, 1]);
  const files = ['r.html', 'r.json', 'r.csv'].map((file) => readFileSync(join(cwd, file), 'utf8'));
  expect([played.stdout, played.stderr, checked.stdout, checked.stderr, ...files].join()).not.toContain(
    'Hushed',
  );
  const { 'shown as': shown, faults } = gradebookIn(cwd).find(({ name }) => name === 'Bob Hushed');
  expect([faults, played.stderr]).toEqual(['2', expect.stringContaining(`${shown} forfeits game`)]);
  expect(readFileSync(join(cwd, 'bot-reports', 'Bob Hushed.txt'), 'utf8')).toContain('Error: Bob Hushed');
});

test("a check lists every entry, and leaves nothing in the teacher's folder or among the temporary files", () => {
  const [cwd, temporary] = [smallClass(), scratchFolder()];
  const before = stateOf(cwd);
  const { stdout } = parlor(['bot', 'check', 'mancala', '--bots', 'class', ...AMPLE], {
    cwd,
    env: { TMPDIR: temporary },
  });
  expect(stdout).toMatch(/^Bob Hushed +bot\.ts +plays$[^]*^Dee Hushed +- +left out\. .*no zip/m);
  expect(stdout).toContain(
    'Eve Hushed.pdf.\nIdentical entries: Ada Hushed and Ada Hushed twin.\n3 of 5 entries can play.\n',
  );
  expect([stateOf(cwd), readdirSync(temporary)]).toEqual([before, []]);
});

test('a class and a compiled bot are prepared again to finish a run, also after the class has moved', async () => {
  const [cwd, home] = [smallClass(), scratchFolder()];
  writeFiles(cwd, { 'mine.zip': await zipOf({ 'bot.ts': javascript('0 as number') }) });
  const args =
    'tournament mancala --bots class --decisions 0 --anonymous --bot mine=mine.zip --gauntlet mine,greedy --games 4';
  const summary = parlorJson([...args.split(' '), ...AMPLE], { cwd, home });
  expect(parlorJson(['tournament', '--resume', summary.id], { home })).toEqual(summary);
  renameSync(join(cwd, 'class'), join(cwd, 'moved'));
  expect(refusal(1, ['tournament', '--resume', summary.id], { home })).toContain('Cannot read the folder');
  expect(parlorJson(['tournament', '--resume', summary.id, '--bots', 'moved'], { cwd, home })).toEqual(
    summary,
  );
});

for (const [typed, files] of [
  [
    'bot.cpp',
    {
      'bot.cpp': C_MAIN,
      'pick.h': 'int pick(int, int);',
      'pick.cpp': 'int pick(int, int) { return 0; }',
      'other.cpp': 'int main() {}',
    },
  ],
  [
    'ada (1).java',
    {
      'ada (1).java': Buffer.from(java('// Åsa\r', 'Pick.FIRST'), 'latin1'),
      'Pick.java': '\ufeffclass Pick { static int FIRST; }',
      'Old.java': '?',
    },
  ],
  [
    'bot.ts',
    {
      'bot.ts': `import { first } from './lib/pick.js';\nconst lines = await import('node:readline');\n${javascript('first', 'lines')}`,
      'lib/pick.ts': 'export const first: number = 0;',
    },
  ],
  [
    'cy',
    {
      'cy/ai/bot.py': 'from .loop import run\nrun()',
      'cy/ai/loop.py':
        'import json, sys\ndef run():\n for line in sys.stdin:\n  if "choices" in line: print(json.dumps({"id": json.loads(line)["id"], "choice": 0}), flush=True)',
    },
  ],
]) {
  testWithCompilers(`bot check runs ${typed}, and writes nothing beside it`, () => {
    const cwd = writeFiles(scratchFolder(), files);
    const env = { PYTHONDONTWRITEBYTECODE: '1' };
    const before = stateOf(cwd);
    const { faults, decisions } = parlorJson(['bot', 'check', 'mancala', typed, '--games', '1', ...AMPLE], {
      cwd,
      env,
    });
    expect([faults, decisions > 0, stateOf(cwd)]).toEqual([[], true, before]);
  });
}

testWithCompilers('bot check shows all that the compiler said', () => {
  const cwd = writeFiles(scratchFolder(), { 'bot.c': 'int main() { first; second; }' });
  const { status, stderr } = parlor(['bot', 'check', 'mia', 'bot.c'], { cwd });
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/second[^]*parlor: Cannot run "bot\.c"\. It does not compile: bot\.c:1.*first/),
  ]);
});
