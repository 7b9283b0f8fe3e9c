// Solves Pig with `parlor solve` and with a plain solver: `npm run bench -- game-file`.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { MEGABYTE } from '@parlor/platform';
import { inColumns } from '@parlor/platform/width';
import * as z from 'zod';
import { inScratchFolder, run } from './support/measure.ts';

const PIG = join('examples', 'games', 'pig.js');
const TOLERANCE = 1e-6;
const TELL_USAGE = `import { isMainThread } from 'node:worker_threads';
if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));`;
const usageSchema = z.object({ userCPUTime: z.number(), systemCPUTime: z.number(), maxRSS: z.number() });

function measured(args: readonly string[], home: string): { stdout: string; cells: string[] } {
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(TELL_USAGE)}`;
  const { seconds, stdout, stderr } = run([process.execPath, ...args], { PARLOR_HOME: home, NODE_OPTIONS });
  const { userCPUTime, systemCPUTime, maxRSS } = usageSchema.parse(JSON.parse(stderr));
  const processor = (userCPUTime + systemCPUTime) / 1e6;
  return {
    stdout,
    cells: [seconds.toFixed(1), processor.toFixed(1), ((maxRSS * 1024) / MEGABYTE).toFixed(0)],
  };
}

await inScratchFolder((home) => {
  const ours = measured([join('dist', 'parlor.js'), 'solve', PIG, '--json'], home);
  const plain = measured([fileURLToPath(new URL('plain-solver.js', import.meta.url)), PIG], home);
  const { value } = z.object({ value: z.number() }).parse(JSON.parse(ours.stdout));
  const rows = [
    ['', 'value', 'seconds', 'of processor', 'peak MB'],
    ['parlor solve', value.toFixed(6), ...ours.cells],
    ['plain solver', Number(plain.stdout).toFixed(6), ...plain.cells],
  ];
  console.log(inColumns(rows, ['left', 'right', 'right', 'right', 'right']).join('\n'));
  if (!(Math.abs(value - Number(plain.stdout)) <= TOLERANCE)) throw new Error('The two values differ.');
});
