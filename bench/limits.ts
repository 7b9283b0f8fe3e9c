// The built command under a 512 MB heap, on inputs just past each limit of a file or a stream, and on the largest within it.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { MEGABYTE } from '@parlor/platform';
import { inColumns } from '@parlor/platform/width';
import { type LimitCase, LIMIT_CASES } from './testing/limit-cases.ts';

const TELL_USAGE = `import { isMainThread } from 'node:worker_threads';
import { writeSync } from 'node:fs';
if (isMainThread) process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;
const NODE_FLAGS = [
  '--max-old-space-size=512',
  '--import',
  `data:text/javascript,${encodeURIComponent(TELL_USAGE)}`,
];

const figure = (usage: string, name: keyof NodeJS.ResourceUsage): number =>
  Number(new RegExp(`"${name}":(\\d+)`).exec(usage)?.[1]);

/** The command finds the content as the file `input`, and on its standard input. */
function measure({ name, command, content, refusal }: LimitCase, folder: string): string[] {
  const input = content();
  writeFileSync(join(folder, 'input'), input);
  const began = performance.now();
  const { status, output } = spawnSync(
    process.execPath,
    [...NODE_FLAGS, resolve('dist', 'parlor.js'), ...command],
    {
      cwd: folder,
      env: {
        ...process.env,
        PARLOR_HOME: mkdtempSync(join(folder, 'home-')),
        PARLOR_PASSWORD: 'a long password',
      },
      input: command.includes('-') ? input : '',
      stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
      encoding: 'utf8',
      maxBuffer: 512 * MEGABYTE,
    },
  );
  const seconds = (performance.now() - began) / 1000;
  const [said, usage] = [`${output[1]}${output[2]}`, output[3] ?? ''];
  const asExpected = refusal ? status === 1 && said.includes(refusal) : status === 0;
  if (!asExpected) {
    process.exitCode = 1;
    console.error(`${name}: exit code ${status}\n${said.slice(0, 400)}`);
  }
  return [
    name,
    asExpected ? (refusal ? 'refused' : 'accepted') : 'FAILED',
    seconds.toFixed(2),
    ((figure(usage, 'userCPUTime') + figure(usage, 'systemCPUTime')) / 1e6).toFixed(2),
    (figure(usage, 'maxRSS') / 1024).toFixed(0),
  ];
}

const [wanted = ''] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), 'parlor-bench-'));
try {
  const rows = LIMIT_CASES.filter(({ name }) => name.includes(wanted)).map((each) => measure(each, folder));
  const headings = ['input', 'result', 'wall s', 'CPU s', 'peak MB'];
  console.log(inColumns([headings, ...rows], ['left', 'left', 'right', 'right', 'right']).join('\n'));
} finally {
  rmSync(folder, { recursive: true });
}
