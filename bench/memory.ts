// The built command's peak memory in a stored Farkle tournament of 100,000 games, and in one of a million.
import { spawnSync } from 'node:child_process';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { grouped } from '@parlor/arena/tournament';
import { DATABASE_FILE } from '@parlor/persistence';
import { MEGABYTE } from '@parlor/platform';

const TELL_PEAK = `import { isMainThread } from 'node:worker_threads';
if (isMainThread) process.on('exit', () => console.error(process.resourceUsage().maxRSS * 1024));`;
const COMMAND = 'dist/parlor.js tournament farkle --players greedy,cautious --seed 1 --workers 2 --games';

async function peakOf(games: number): Promise<number> {
  const home = await mkdtemp(join(tmpdir(), 'parlor-bench-'));
  try {
    const { status, stderr } = spawnSync(
      process.execPath,
      [
        '--import',
        `data:text/javascript,${encodeURIComponent(TELL_PEAK)}`,
        ...COMMAND.split(' '),
        String(games),
      ],
      { env: { ...process.env, PARLOR_HOME: home }, encoding: 'utf8' },
    );
    if (status !== 0) throw new Error(stderr);
    const peak = Number(stderr) / MEGABYTE;
    const stored = (await stat(join(home, DATABASE_FILE))).size / MEGABYTE;
    console.log(`${grouped(games)} games: peak ${peak.toFixed(0)} MB, database ${stored.toFixed(1)} MB`);
    return peak;
  } finally {
    await rm(home, { recursive: true });
  }
}

const [small, large] = [await peakOf(100_000), await peakOf(1_000_000)];
console.log(`Ratio: ${(large / small).toFixed(2)}`);
