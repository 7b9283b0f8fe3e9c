// What a sweep costs beyond its games: `npm run bench -- sweep [ROUNDS]`.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { range } from '@parlor/core';
import { inPlainColumns } from '@parlor/platform';
import { inScratchFolder, median, run, usageOf } from './support/measure.ts';

const SWEEP =
  'sweep farkle --players greedy --vary seats=2,3,4 --vary minimum=0,500,1000 --vary target=2000,5000 --games 20000 --seed 1';
const OWN_TIME = fileURLToPath(new URL('own-time.js', import.meta.url));

type Seconds = readonly [wall: number, processor: number];

/** The whole command, with its start, its storing and its page. */
function timeSweep(folder: string, flags: string): Seconds {
  const reports = ['fair.html', 'fair.json'].map((name) => `--report ${join(folder, name)}`).join(' ');
  const { seconds, processorSeconds } = usageOf(`${SWEEP} ${reports}${flags}`, folder);
  return [seconds, processorSeconds];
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
