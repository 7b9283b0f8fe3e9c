import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { REPOSITORY, testWithProgram } from '@parlor/platform/testing';
import { afterAll, describe, expect, test } from 'vitest';
import { helpFor, HELPS, nameOf } from './testing/help.ts';
import { allOf, blocksOf, PAGES, spansIn, textOf } from './testing/pages.ts';
import { programsFor, Reader } from './testing/reader.ts';
import { type Step, stepOf, stepsOf } from './testing/steps.ts';

/** The commands that are not run here, and why. Any other that cannot be run fails its page. */
const NOT_RUN: [RegExp, string][] = [
  [/^npm (start|test|pack|install|run (build|check))\b/, '.ci/run builds, tests and installs Parlor'],
  [/^npm run examples$|^npx vitest\b/, 'npm run check runs these'],
  [/^npm run (--silent )?bench\b/, 'benchmarks take minutes; that each exists is tested'],
  [/"java /, 'it needs Java, and a bot written in it'],
  [/--inspect-brk/, 'it waits for a debugger'],
  [/\*\.map/, 'it needs a shell to expand the star'],
];

const isRun = ({ line, mention }: Step) => !mention && !NOT_RUN.some(([pattern]) => pattern.test(line));

const inPages = PAGES.map((page) => ({ name: page, steps: stepsOf(page) }));

/** Each example stands alone, so one that a page or another help has too is run once. */
const seen = new Set(inPages.flatMap(({ steps }) => steps.filter(isRun).map(({ line }) => line)));
const inHelps = HELPS.map((help) => ({
  name: `${nameOf(help)} --help`,
  steps: help.examples.filter((line) => !seen.has(line) && seen.add(line)).map(stepOf),
}));

const allSteps = [...inPages, ...inHelps].flatMap(({ name, steps }) =>
  steps.map((step) => ({ ...step, name })),
);

describe('the commands work as shown', () => {
  const tables = mkdtempSync(join(tmpdir(), 'parlor-tables-'));
  afterAll(() => rmSync(tables, { recursive: true, force: true }));

  for (const { name, steps } of [...inPages, ...inHelps]) {
    const run = steps.filter(isRun);
    if (run.length === 0) continue;
    const absent = [...new Set(run.flatMap(programsFor))].find((program) => spawnSync(program, ['-V']).error);
    (absent ? testWithProgram(absent) : test)(`${name}: ${run.length} steps`, async () => {
      const reader = new Reader(tables);
      for (const step of run) await reader.follow(step);
      await reader.finish();
    });
  }
});

test('a command that is only named exists, and has the flags named with it', () => {
  const unknown = allSteps
    .filter(({ words }) => words[0] === 'parlor')
    .flatMap(({ name, line, words: [, ...args] }) => {
      const { path, flags, hasSubcommands } = helpFor(args);
      const commands = hasSubcommands ? (args[path.length]?.match(/^[a-z]+$/) ?? []) : [];
      const named = args.flatMap((word) => word.match(/^\[?(--[a-z-]+)/)?.[1] ?? []);
      return [...commands, ...named.filter((flag) => !flags.has(flag))].map(
        (word) => `${name}: ${word} in ${line}`,
      );
    });
  expect(unknown).toEqual([]);
});

test('each npm script and benchmark that is named exists', () => {
  const { scripts } = JSON.parse(textOf('package.json'));
  const calls = allSteps.filter(({ line }) => line.startsWith('npm run '));
  expect(calls).not.toEqual([]);
  for (const { name, line, words } of calls) {
    const [script, program = 'speed'] = words.slice(2).filter((word) => !/^--|^[A-Z]+$/.test(word));
    expect(Object.keys(scripts), `${name}: ${line}`).toContain(script);
    const file = program.endsWith('.ts') ? program : join('bench', `${program}.ts`);
    if (script === 'bench') expect(existsSync(join(REPOSITORY, file)), `${name}: ${line}`).toBe(true);
  }
});

test('the page of commands lists each one', () => {
  const [overview] = allOf('table', blocksOf(join('docs', 'commands.md')));
  const commands = HELPS.filter(({ hasSubcommands }) => !hasSubcommands).map(({ path }) => path.join(' '));
  expect(spansIn([overview]).sort()).toEqual(commands.sort());
});
