// `npm run bench -- fuzz [COUNT] [PARSER]`: seeded, damaged inputs for each parser that Parlor wrote.
import { join } from 'node:path';
import { SolverCache } from '@parlor/ai';
import { positionTarget } from '@parlor/ai/testing/fuzz';
import { engineTarget } from '@parlor/arena/engine/testing/fuzz';
import { botLineTarget } from '@parlor/arena/outside/testing/fuzz';
import { inAscii } from '@parlor/core';
import { mapTarget } from '@parlor/core/risk/map/testing/fuzz';
import { fuzz, type FuzzTarget, recordTarget } from '@parlor/core/testing/fuzz';
import { inlinePool } from '@parlor/platform';
import { messageTarget, requestTarget } from '@parlor/server/testing/fuzz';
import { datagramTarget } from '@parlor/tournament/mia/testing/fuzz';

const SETTINGS = [
  [],
  ['mode=arcade'],
  ['mode=kalah'],
  ['order=forced'],
  ['final-round=on', 'three-farkles=on'],
];

const store = new SolverCache({ folder: join('build', 'tables'), pool: inlinePool });
const TARGETS: Record<string, () => FuzzTarget | Promise<FuzzTarget>> = {
  maps: mapTarget,
  records: recordTarget,
  positions: () => positionTarget(store, SETTINGS),
  'bot-lines': botLineTarget,
  'engine-lines': engineTarget,
  datagrams: datagramTarget,
  messages: messageTarget,
  requests: requestTarget,
};

const [count = '1000000', wanted] = process.argv.slice(2);
for (const [name, target] of Object.entries(TARGETS)) {
  if (name !== (wanted ?? name)) continue;
  const { accepted, used, faultCount, faults, slowestMs } = fuzz(await target(), Number(count));
  console.log(
    `${name}: ${count} inputs, ${accepted} accepted, ${used} put to use, ${faultCount} faults; the slowest took ${slowestMs.toFixed(1)} ms`,
  );
  for (const fault of faults) console.log(`  ${inAscii(JSON.stringify(fault))}`);
  if (faultCount > 0) process.exitCode = 1;
}
