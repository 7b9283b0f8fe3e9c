// Parlor's speed beside each baseline, as a table. `speed PART…` measures only those parts.
import { availableParallelism, cpus } from 'node:os';
import { required } from '@parlor/arena';
import { chooseName } from '@parlor/core';
import { inColumns } from '@parlor/platform/width';
import { frameLines } from './speed/lines/frames.ts';
import type { Line } from './speed/lines/line.ts';
import { bigMapLines, rulesLines } from './speed/lines/rules.ts';
import { solveLines } from './speed/lines/solves.ts';
import { startUpLines } from './speed/lines/start-up.ts';
import { tournamentLines } from './speed/lines/tournaments.ts';
import { inScratchFolder } from './support/measure.ts';

const PARTS: Readonly<Record<string, (scratch: string) => Line[]>> = {
  rules: rulesLines,
  solves: solveLines,
  tournaments: tournamentLines,
  'big-map': bigMapLines,
  'start-up': startUpLines,
  frames: frameLines,
};

const figure = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

function cellsOf({ work, unit, ours, against, baseline, target, remark = '' }: Line): string[] {
  const goal = 'least' in target ? `≥ ${target.least}×` : `≤ ${target.most}×`;
  const measured = [work, `${figure(ours)} ${unit}`, against];
  if (baseline === undefined) return [...measured, 'absent', '', goal, '', remark];
  const ratio = ours / baseline;
  const met = 'least' in target ? ratio >= target.least : ratio <= target.most;
  return [...measured, figure(baseline), `${figure(ratio)}×`, goal, met ? 'met' : 'MISSED', remark];
}

const names = Object.keys(PARTS);
const chosen = process.argv.slice(2).map((typed) => required(chooseName('part', typed, names)));
const rows = [['work', 'Parlor', 'baseline', '', 'ratio', 'target']];
for (const name of chosen.length > 0 ? chosen : names) {
  console.error(`Measuring ${name}…`);
  rows.push(...(await inScratchFolder(PARTS[name])).map(cellsOf));
}
console.log(`\nNode ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}\n`);
console.log(inColumns(rows, ['left', 'right', 'left', 'right', 'right']).join('\n'));
