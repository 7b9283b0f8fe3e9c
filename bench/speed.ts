// Parlor's speed beside each baseline, as the Markdown table of docs/benchmarks.md. `speed PART…` measures only those parts.
import { availableParallelism, cpus } from 'node:os';
import { required } from '@parlor/arena';
import { chooseName } from '@parlor/core';
import { bigMapLines } from './speed/lines/big-maps.ts';
import { frameLines } from './speed/lines/frames.ts';
import type { Line } from './speed/lines/line.ts';
import { mancalaLines } from './speed/lines/mancala.ts';
import { rulesLines } from './speed/lines/rules.ts';
import { solveLines } from './speed/lines/solves.ts';
import { startUpLines } from './speed/lines/start-up.ts';
import { tournamentLines } from './speed/lines/tournaments.ts';
import { inScratchFolder } from './support/measure.ts';

const PARTS: Readonly<Record<string, (scratch: string) => Line[]>> = {
  rules: rulesLines,
  solves: solveLines,
  tournaments: tournamentLines,
  'big-map': bigMapLines,
  mancala: mancalaLines,
  'start-up': startUpLines,
  frames: frameLines,
};

const figure = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

function rowOf({ work, unit, ours, against, baseline, remark }: Line): string {
  const cells = [
    remark === undefined ? work : `${work}, ${remark}`,
    `${figure(ours)} ${unit}`,
    `${against}: ${baseline === undefined ? 'not measured' : `${figure(baseline)} ${unit}`}`,
    baseline === undefined ? '' : `${figure(ours / baseline)}×`,
  ];
  return `| ${cells.join(' | ')} |`;
}

const names = Object.keys(PARTS);
const chosen = process.argv.slice(2).map((typed) => required(chooseName('part', typed, names)));
const rows = ['| Work | Parlor | Baseline | Ratio |', '|---|---|---|---|'];
for (const name of chosen.length > 0 ? chosen : names) {
  console.error(`Measuring ${name}…`);
  rows.push(...(await inScratchFolder(PARTS[name])).map(rowOf));
}
console.log(`\nNode ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}\n`);
console.log(rows.join('\n'));
