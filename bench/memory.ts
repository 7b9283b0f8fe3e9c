// The built command's peak memory in a stored Farkle tournament of 100,000 games, and in one of a million.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { grouped } from '@parlor/core';
import { DATABASE_FILE } from '@parlor/persistence';
import { MEGABYTE } from '@parlor/platform';
import { inScratchFolder, usageOf } from './support/measure.ts';

const measure = (games: number): Promise<number> =>
  inScratchFolder((home) => {
    const { peakMegabytes: peak } = usageOf(
      `tournament farkle --players greedy,cautious --seed 1 --workers 2 --games ${games}`,
      home,
    );
    const stored = statSync(join(home, DATABASE_FILE)).size / MEGABYTE;
    console.log(`${grouped(games)} games: peak ${peak.toFixed(0)} MB, database ${stored.toFixed(1)} MB`);
    return peak;
  });

const [small, large] = [await measure(100_000), await measure(1_000_000)];
console.log(`Ratio: ${(large / small).toFixed(2)}`);
