// What a sweep costs beyond its games: `npm run bench -- sweep [ROUNDS]`.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { range } from '@parlor/core';
import { inPlainColumns } from '@parlor/platform';
import { inScratchFolder, median, parlor, run } from './support/measure.ts';

const SWEEP =
  'sweep farkle --players greedy --vary seats=2,3,4 --vary minimum=0,500,1000 --vary target=2000,5000 --games 20000 --seed 1';
const MOST = 1.2;
const OWN_TIME = fileURLToPath(new URL('own-time.js', import.meta.url));
const TELL_PROCESSOR_TIME = `import { isMainThread } from 'node:worker_threads';
if (isMainThread) process.on('exit', () => { const { user, system } = process.cpuUsage(); console.error((user + system) / 1e6); });`;

type Seconds = readonly [wall: number, processor: number];

/** The whole command, with its start, its storing and its page. */
function timeSweep(folder: string, flags: string): Seconds {
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(TELL_PROCESSOR_TIME)}`;
  const reports = ['fair.html', 'fair.json'].map((name) => `--report ${join(folder, name)}`).join(' ');
  const { seconds, stderr } = parlor(`${SWEEP} ${reports}${flags}`, folder, { NODE_OPTIONS });
  return [seconds, Number(stderr)];
}

function timeGames(folder: string): Seconds {
  const [wall, processor] = run([process.execPath, OWN_TIME, join(folder, 'fair.json')]).stdout.split(' ');
  return [Number(wall), Number(processor)];
}

// The three take turns, so that a slow spell of the machine hits them alike.
const rounds = await inScratchFolder((folder) =>
  range(Number(process.argv[2] ?? 3)).map(() => [
    timeSweep(folder, ' --workers 1'),
    timeGames(folder),
    timeSweep(folder, ''),
  ]),
);
const [one, own, all] = range(3).map((measure) =>
  range(2).map((clock) => median(rounds.map((round) => round[measure][clock]))),
);
const row = (name: string, times: readonly number[]): string[] => [
  name,
  ...times.flatMap((seconds, clock) => [seconds.toFixed(1), (seconds / own[clock]).toFixed(2)]),
];
const lines = inPlainColumns(
  [
    ['', 'wall s', 'ratio', 'processor s', 'ratio'],
    row('The games alone', own),
    row('The sweep on 1 worker', one),
    row('The sweep on every core', all),
  ],
  ['left', 'right', 'right', 'right', 'right'],
);
console.log(lines.join('\n'));
if (Math.max(one[0], all[0]) > MOST * own[0]) {
  console.log(`Missed: by the wall clock, a sweep may take ${MOST} times its games' own time.`);
  process.exitCode = 1;
}
